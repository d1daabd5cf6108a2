/** How long a page shows a picture before it asks for the estimate. */
export const SHOWN_MS = 5000;
export const DEFAULT_PICTURES = 5;
export const MAX_PICTURES = 10;
export const MIN_SHAPES = 10;
export const DEFAULT_SHAPES = 60;
export const MAX_SHAPES = 200;
export const FULL_POINTS = 20;

export type ShapesSlip = 'too-few' | 'too-many';

/** Full points for the exact count, falling evenly to none for being off by half of it. */
export function pointsFor(estimate: number, circles: number): number {
  const lost = (2 * FULL_POINTS * Math.abs(estimate - circles)) / Math.max(1, circles);
  return Math.max(0, FULL_POINTS - Math.ceil(lost));
}
