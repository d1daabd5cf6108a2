import { countHits, CRAPS, rollDie } from '../games/dice/rules.js';
import type { Random } from '../random.js';
import { DEFAULT_RANDOM, expectWhole } from './arguments.js';

export class SingleDie {
  readonly #random: Random;

  constructor(random: Random = DEFAULT_RANDOM) {
    this.#random = random;
  }

  /** From 1 to 6. */
  roll(): number {
    return rollDie(this.#random);
  }
}

export class CrapsDice {
  readonly #dice: [SingleDie, SingleDie];

  constructor(random: Random = DEFAULT_RANDOM) {
    this.#dice = [new SingleDie(random), new SingleDie(random)];
  }

  /** The sum of the two dice. */
  roll(): number {
    return this.#dice[0].roll() + this.#dice[1].roll();
  }
}

/** How many of `rolls` rolls of two dice come to 2, 3 or 12. */
export function playCraps(rolls: number, random: Random = DEFAULT_RANDOM): number {
  expectWhole('rolls', rolls, 0);
  return countHits(CRAPS, rolls, random);
}
