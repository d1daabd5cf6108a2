import { playCraps } from '../../shared/exercises/dice.js';
import { DEFAULT_ROLLS, percentOf } from '../../shared/games/dice/rules.js';
import type { TerminalGame } from './terminal.js';

export const playDice: TerminalGame = ({ say }, random) => {
  const craps = playCraps(DEFAULT_ROLLS, random);
  const percent = percentOf(craps, DEFAULT_ROLLS).toFixed(2);
  say(`${craps} of ${DEFAULT_ROLLS} rolls were craps (2, 3 or 12): ${percent}%`);
};
