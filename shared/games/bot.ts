import type { Random } from '../random.js';
import type { GameTypes } from './game.js';

export interface Turn<T extends GameTypes = GameTypes> {
  move: T['move'];
  /** How long a person would take over it. */
  thinkMs: number;
}

/** One bot in one round. It knows only what a player is sent, and its move may never be made. */
export interface Bot<T extends GameTypes = GameTypes> {
  /** Null while there is nothing to answer. */
  turn(play: T['play']): Turn<T> | null;
}

export interface Strategy<T extends GameTypes = GameTypes> {
  /** `skill` runs from 0 to 1, and `shown` is the view's `puzzle`. */
  begin(shown: T['shown'], skill: number, random: Random): Bot<T>;
}

/** About `typicalMs`: never twice the same, and a little quicker with skill. */
export function thinkMs(typicalMs: number, skill: number, random: Random): number {
  return Math.round(typicalMs * (1.25 - skill / 2) * (0.7 + 0.6 * random()));
}

/** From -1 to 1, and most often near 0, as people's errors are. */
export function error(random: Random): number {
  return random() - random();
}
