import { compare } from '../games/number/rules.js';
import { between, type Random } from '../random.js';
import { DEFAULT_RANDOM, expectWhole } from './arguments.js';

const ANSWERS = { correct: 0, high: 1, low: -1 } as const;

/** Hides a whole number from 1 to `upper`. */
export class GuessingGame {
  readonly #upper: number;
  readonly #secret: number;
  #tries = 0;

  constructor(upper: number, random: Random = DEFAULT_RANDOM) {
    expectWhole('upper', upper, 1);
    this.#upper = upper;
    this.#secret = between(1, upper, random);
  }

  /** 0 when the guess is correct, 1 when it is too high, -1 when too low. Every guess counts. */
  makeAGuess(guess: number): 0 | 1 | -1 {
    if (typeof guess !== 'number' || Number.isNaN(guess)) {
      throw new TypeError('A guess must be a number.');
    }
    this.#tries++;
    return ANSWERS[compare(guess, this.#secret)];
  }

  getTries(): number {
    return this.#tries;
  }

  getUpper(): number {
    return this.#upper;
  }
}
