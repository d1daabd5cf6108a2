import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A function like `Math.random`. */
export type Random = () => number;

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, near seeds give near first draws.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** A whole number from `low` to `high`, both included. */
export function between(low: number, high: number, random: Random): number {
  return low + Math.floor(random() * (high - low + 1));
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[between(0, items.length - 1, random)] as T;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(between(0, left.length - 1, random), 1));
}
