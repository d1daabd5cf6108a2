import { error, thinkMs, type Strategy } from '../bot.js';
import type { DiceTypes } from './game.js';
import { exactPercent, SIDES } from './rules.js';

const DIFFERENT_SUMS = 2 * SIDES - 1;

export const diceBot: Strategy<DiceTypes> = {
  begin: ({ sums }, skill, random) => ({
    turn() {
      // The classic mistake is to take every sum as equally likely.
      const belief = skill < 0.35 ? (100 * sums.length) / DIFFERENT_SUMS : exactPercent(sums);
      const prediction = Math.round(belief + (14 - 12 * skill) * error(random));
      return {
        move: { prediction: Math.min(100, Math.max(0, prediction)) },
        thinkMs: thinkMs(8000, skill, random),
      };
    },
  }),
};
