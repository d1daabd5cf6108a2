import { between, type Random } from '../../random.js';
import { thinkMs, type Strategy } from '../bot.js';
import type { NumberTypes } from './game.js';
import { middle } from './rules.js';

type Method = (play: NumberTypes['play'], random: Random) => number;

/** In tens and then in ones, or a large number would keep the class waiting for minutes. */
const countUp: Method = ({ low, high }) => low + 10 ** (String(high - low).length - 1) - 1;

/** Now and then it forgets what it was told. */
const atRandom: Method = ({ low, high, upper }, random) =>
  random() < 0.2 ? between(1, upper, random) : between(low, high, random);

function methodFor(skill: number): Method {
  if (skill < 0.25) return countUp;
  return skill < 0.6 ? atRandom : middle;
}

export const numberBot: Strategy<NumberTypes> = {
  begin(_shown, skill, random) {
    const tried = new Set<number>();
    return {
      turn(play) {
        for (const { guess } of play.recent) tried.add(guess);
        const wanted = methodFor(skill)(play, random);
        const guess = tried.has(wanted) ? play.low : wanted;
        return { move: { guess }, thinkMs: thinkMs(2000, skill, random) };
      },
    };
  },
};
