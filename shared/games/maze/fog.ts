import { waves } from './breadth-first.js';
import {
  beside,
  DIRECTIONS,
  indexOf,
  inRows,
  isOpen,
  OPEN,
  UNSEEN,
  WALL,
  type Cell,
  type Grid,
  type Size,
} from './grid.js';

/** A runner can turn a corner and keep going while the server's answer is on its way. */
const STEPS_ROUND_A_CORNER = 2;

const STATES = [UNSEEN, WALL, OPEN];
/** Five cells of three states fit a byte: under 700 characters for the largest maze. */
const PLACE_VALUES = [1, 3, 9, 27, 81];

/** For each cell, row after row, its place in `STATES`. */
export type Seen = Uint8Array;

function corridorsThrough(grid: Grid, from: Cell): Cell[] {
  const cells = [from];
  for (const way of DIRECTIONS) {
    for (let at = beside(from, way); isOpen(grid, at); at = beside(at, way)) cells.push(at);
  }
  return cells;
}

/** A player sees down each corridor, a little round its corners, and whatever borders on that. */
export function look(grid: Grid, from: Cell, seen: Seen): void {
  let steps = 0;
  for (const wave of waves(grid, corridorsThrough(grid, from))) {
    for (const lit of wave) {
      for (let row = lit.row - 1; row <= lit.row + 1; row++) {
        for (let column = lit.column - 1; column <= lit.column + 1; column++) {
          const state = grid[row]?.[column];
          if (state) seen[indexOf(grid, { row, column })] = STATES.indexOf(state);
        }
      }
    }
    if (steps++ === STEPS_ROUND_A_CORNER) return;
  }
}

/** Every ack carries all that was seen, so that neither a lost ack nor a reload loses any. */
export function packSeen(seen: Seen): string {
  const bytes: number[] = [];
  for (let first = 0; first < seen.length; first += PLACE_VALUES.length) {
    bytes.push(PLACE_VALUES.reduce((byte, value, at) => byte + value * (seen[first + at] ?? 0), 0));
  }
  return btoa(String.fromCharCode(...bytes));
}

function unpackSeen(packed: string, size: Size): Grid {
  const bytes = atob(packed);
  return inRows(size, (index) => {
    const byte = bytes.charCodeAt(Math.floor(index / PLACE_VALUES.length));
    const value = PLACE_VALUES[index % PLACE_VALUES.length] ?? 1;
    return STATES[Math.floor(byte / value) % STATES.length] ?? UNSEEN;
  }).map((row) => row.join(''));
}

/** The maze as far as a viewer knows it, from a view's `puzzle` and a player's `play`. */
export function knownGrid(
  shown: Size & { grid: Grid | null },
  play?: { seen?: string } | null,
): Grid {
  return shown.grid ?? unpackSeen(play?.seen ?? '', shown);
}
