import { between, type Random } from '../../random.js';

export const SIDES = 6;
/** The ways in which two dice can fall. */
export const ALL_WAYS = SIDES * SIDES;
export const CRAPS = [2, 3, 12];
export const DEFAULT_ROLLS = 752;
export const MAX_ROLLS = 100_000;

export function rollDie(random: Random): number {
  return between(1, SIDES, random);
}

/** Rolls two dice `rolls` times, and counts how often they come to one of `sums`. */
export function countHits(sums: number[], rolls: number, random: Random): number {
  let hits = 0;
  for (let roll = 0; roll < rolls; roll++) {
    if (sums.includes(rollDie(random) + rollDie(random))) hits++;
  }
  return hits;
}

/** In how many of the 36 ways two dice come to one of `sums`. */
export function waysOf(sums: number[]): number {
  return sums.reduce((ways, sum) => ways + SIDES - Math.abs(sum - SIDES - 1), 0);
}

export function exactPercent(sums: number[]): number {
  return (100 * waysOf(sums)) / ALL_WAYS;
}

/** To two decimal places. */
export function percentOf(hits: number, rolls: number): number {
  return Math.round((10_000 * hits) / rolls) / 100;
}

/** Measured against the exact probability and not the rolls, so that luck scores nothing. */
export function pointsFor(prediction: number, sums: number[]): number {
  return Math.max(0, Math.round(100 - 5 * Math.abs(prediction - exactPercent(sums))));
}
