import { between, pick, type Random } from '../../random.js';

const KINDS = ['circle', 'square'] as const;
const BYTES_PER_SHAPE = 6;

/** A picture is a square of this side. */
export const PICTURE_SIDE = 100;

export interface Shape {
  kind: (typeof KINDS)[number];
  /** The centre, from 0 to 100. The whole shape lies inside the picture. */
  x: number;
  y: number;
  /** A circle's diameter or a square's side. */
  size: number;
  /** In degrees. */
  hue: number;
  /** From 0 to 1, and never so high that a shape hides another. */
  opacity: number;
}

export function randomShapes(count: number, random: Random): Shape[] {
  return Array.from({ length: count }, () => {
    const size = between(5, 16, random);
    const margin = Math.ceil(size / 2);
    return {
      kind: pick(KINDS, random),
      x: between(margin, PICTURE_SIDE - margin, random),
      y: between(margin, PICTURE_SIDE - margin, random),
      size,
      hue: 2 * between(0, 179, random),
      opacity: between(40, 80, random) / 100,
    };
  });
}

export function circlesAmong(shapes: Shape[]): number {
  return shapes.filter(({ kind }) => kind === 'circle').length;
}

export function colourOf({ hue }: Shape): string {
  return `hsl(${hue}, 75%, 50%)`;
}

/** A picture as it is stored and sent: six bytes a shape, in base64. */
export function packPicture(shapes: Shape[]): string {
  const bytes = shapes.flatMap(({ kind, x, y, size, hue, opacity }) => [
    ...[KINDS.indexOf(kind), x, y, size],
    ...[hue / 2, Math.round(opacity * 100)],
  ]);
  return btoa(String.fromCharCode(...bytes));
}

export function unpackPicture(picture: string): Shape[] {
  const bytes = atob(picture);
  return Array.from({ length: bytes.length / BYTES_PER_SHAPE }, (_, index) => {
    const byte = (offset: number): number => bytes.charCodeAt(index * BYTES_PER_SHAPE + offset);
    return {
      kind: KINDS[byte(0)] ?? 'square',
      x: byte(1),
      y: byte(2),
      size: byte(3),
      hue: 2 * byte(4),
      opacity: byte(5) / 100,
    };
  });
}
