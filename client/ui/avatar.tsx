import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { randomShapes } from '../../shared/games/shapes/picture.js';
import { between, seeded } from '../../shared/random.js';
import { hue } from './hue.js';
import { ShapeMark } from './shape-mark.js';

const ENLARGED = 5;

function draw(id: string): JSX.Element {
  const seed = Array.from(id).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
  const random = seeded(seed);
  return (
    <svg
      class="avatar"
      viewBox="0 0 100 100"
      aria-hidden="true"
      style={{ background: hue(between(0, 7, random)) }}
    >
      {randomShapes(4, random).map((shape, index) => (
        <ShapeMark key={index} shape={{ ...shape, size: shape.size * ENLARGED }} />
      ))}
      <g fill="none" stroke="var(--on-bright)" stroke-linecap="round">
        <path d="M38 42h0M68 42h0" stroke="#fff" stroke-width="27" />
        <path d="M42 42h0M72 42h0" stroke-width="13" />
        <path d="M40 68q13 13 27 0" stroke-width="7" />
      </g>
    </svg>
  );
}

/** A face of random shapes, the same for a player on every page. */
export function Avatar({ id }: { id: string }): JSX.Element {
  return useMemo(() => draw(id), [id]);
}
