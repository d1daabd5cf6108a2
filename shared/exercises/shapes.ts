import { randomShapes as draw, type Shape } from '../games/shapes/picture.js';
import type { Random } from '../random.js';
import { DEFAULT_RANDOM, expectWhole } from './arguments.js';

/** Circles and squares of random place, size, colour and transparency, in a picture of 100 × 100. */
export function randomShapes(count: number, random: Random = DEFAULT_RANDOM): Shape[] {
  expectWhole('count', count, 0);
  return draw(count, random);
}
