/** A run of rolls is kept as its hits at a few checkpoints, which is all that a curve needs. */
import type { Random } from '../../random.js';
import { countHits, percentOf } from './rules.js';

const CHECKPOINTS = 32;

export interface CurvePoint {
  rolls: number;
  percent: number;
}

/** From 1 to `rolls`, closest together at the start, where the percentage swings most. */
function checkpoints(rolls: number): number[] {
  const at = (_: unknown, index: number): number =>
    Math.round(rolls ** (index / (CHECKPOINTS - 1)));
  return [...new Set(Array.from({ length: CHECKPOINTS }, at))];
}

/** How many hits there had been at each checkpoint. */
export type Tally = { rolls: number; hits: number }[];

export function rollTally(sums: number[], rolls: number, random: Random): Tally {
  let last = { rolls: 0, hits: 0 };
  return checkpoints(rolls).map((upTo) => {
    last = { rolls: upTo, hits: last.hits + countHits(sums, upTo - last.rolls, random) };
    return last;
  });
}

/** The tally of players who roll side by side. */
export function pool(tallies: Tally[]): Tally {
  return (tallies[0] ?? []).map(({ rolls }, index) => ({
    rolls: rolls * tallies.length,
    hits: tallies.reduce((hits, tally) => hits + (tally[index]?.hits ?? 0), 0),
  }));
}

export function curveOf(tally: Tally): CurvePoint[] {
  return tally.map(({ rolls, hits }) => ({ rolls, percent: percentOf(hits, rolls) }));
}
