import { playArithmetic } from './arithmetic.js';
import { playDice } from './dice.js';
import { playMaze } from './maze.js';
import { playNumber } from './number.js';
import { playShapes } from './shapes.js';
import type { TerminalGame } from './terminal.js';

export const terminalGames = new Map<string, { play: TerminalGame; readsFile?: true }>([
  ['number', { play: playNumber }],
  ['arithmetic', { play: playArithmetic }],
  ['maze', { play: playMaze, readsFile: true }],
  ['dice', { play: playDice }],
  ['shapes', { play: playShapes }],
]);
