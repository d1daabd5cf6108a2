import { arithmetic } from './arithmetic/game.js';
import type { Game } from './game.js';
import { number } from './number/game.js';
import { quiz } from './quiz/game.js';

const list = { number, arithmetic, quiz };

export type GameName = keyof typeof list;

export const games: Record<GameName, Game> = list;

export function isGameName(name: string): name is GameName {
  return Object.hasOwn(games, name);
}
