import type { Board } from '../../shared/protocol/views.js';

const texts = new WeakMap<Board, string>();

/** One board is compared and sent thousands of times, and written only once. It never changes. */
export function jsonOf(board: Board): string {
  let text = texts.get(board);
  if (text === undefined) texts.set(board, (text = JSON.stringify(board)));
  return text;
}
