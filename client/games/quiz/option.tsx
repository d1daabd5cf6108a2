import type { JSX } from 'preact';
import type { Option } from '../../../shared/games/quiz/deal.js';
import { RichText } from './rich-text.js';

const HUES = 8;

export const letterOf = ({ id }: Option): string => id.toUpperCase();

/** An option has the same letter and colour on the projector as on every phone. */
export function OptionLabel({ option }: { option: Option }): JSX.Element {
  const hue = (option.id.charCodeAt(0) - 'a'.charCodeAt(0)) % HUES;
  return (
    <>
      <b class="quiz-letter" style={{ background: `var(--hue-${hue})` }}>
        {letterOf(option)}
      </b>{' '}
      <RichText text={option.text} />
    </>
  );
}
