export const MIN_UPPER = 2;
export const MAX_UPPER = 1_000_000_000;
export const MAX_GUESSES = 200;

/** "low" means that the guess was too low. */
export type Verdict = 'low' | 'high' | 'correct';

/** The numbers that are still possible, both ends included. */
export interface Range {
  low: number;
  high: number;
}

export function compare(guess: number, secret: number): Verdict {
  if (guess === secret) return 'correct';
  return guess < secret ? 'low' : 'high';
}

/** What halving needs at worst: ceil(log2(upper + 1)), without rounding trouble. */
export function par(upper: number): number {
  return upper.toString(2).length;
}

/** Any count within par earns the same, so that luck and whispering do not pay. */
export function pointsFor(tries: number, upper: number): number {
  return Math.max(10, 100 - 10 * Math.max(0, tries - par(upper)));
}

export function narrow({ low, high }: Range, guess: number, verdict: Verdict): Range {
  if (verdict === 'correct') return { low: guess, high: guess };
  if (verdict === 'low') return { low: Math.max(low, guess + 1), high };
  return { low, high: Math.min(high, guess - 1) };
}

export function middle({ low, high }: Range): number {
  return Math.floor((low + high) / 2);
}
