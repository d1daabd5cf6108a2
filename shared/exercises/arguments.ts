/** The exercises are called from plain JavaScript by beginners, so they are kind about arguments. */
import type { Random } from '../random.js';

// eslint-disable-next-line no-restricted-properties -- `random` is optional in an exercise. A race always passes its own.
export const DEFAULT_RANDOM: Random = () => Math.random();

export function expectWhole(name: string, value: number, least: number): void {
  if (!Number.isSafeInteger(value) || value < least) {
    throw new RangeError(`${name} must be a whole number, ${least} or more.`);
  }
}
