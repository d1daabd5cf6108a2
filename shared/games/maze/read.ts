import type { Refusal } from '../../protocol/refusal.js';
import { distancesToExit, UNREACHED } from './breadth-first.js';
import { exitOf, isExit, isOpen, MAX_SIZE, sizeOf, START, type Grid } from './grid.js';

/** What a person or a spreadsheet puts between cells and around them. */
const BETWEEN_CELLS = /[\s,;"\p{Cf}]/gu;

/** `reason` and `values` let a page say it in its own language. */
interface Fault extends Refusal {
  reason: 'empty' | 'stray' | 'ragged' | 'large' | 'start' | 'exit' | 'single' | 'closed';
  values: Record<string, string | number>;
}

type Read = { ok: true; value: Grid } | { ok: false; error: Fault };

function fault(reason: Fault['reason'], message: string, values: Fault['values'] = {}): Read {
  return { ok: false, error: { code: 'invalid', reason, message, values } };
}

/** Reads rows of 0 (wall) and 1 (path) as people type, paste or save them. */
export function readGrid(text: string): Read {
  const grid = text
    .normalize('NFKC')
    .split(/\r\n?|\n/)
    .map((line) => line.replace(BETWEEN_CELLS, ''))
    .filter((row) => row !== '');
  const { columns } = sizeOf(grid);
  if (columns === 0) {
    return fault('empty', 'The maze is empty. Write it as rows of 0 (wall) and 1 (path).');
  }

  for (const [index, cells] of grid.entries()) {
    const row = index + 1;
    const [stray] = /[^01]/u.exec(cells) ?? [];
    if (stray) {
      const message = `Row ${row} has ${JSON.stringify(stray)}. Use only 0 (wall) and 1 (path).`;
      return fault('stray', message, { row, stray });
    }
    const count = cells.length;
    if (count !== columns) {
      const message = `Row ${row} has ${count} cell${count === 1 ? '' : 's'}, but row 1 has ${columns}.`;
      return fault('ragged', message, { row, count, columns });
    }
  }
  return { ok: true, value: grid };
}

/** Refuses a maze with a wall on its start or its exit. */
export function checkEnds(grid: Grid): Read {
  const row = grid.length;
  if (!isOpen(grid, START)) return fault('start', 'The start, the first cell of row 1, is a wall.');
  if (!isOpen(grid, exitOf(grid))) {
    return fault('exit', `The exit, the last cell of row ${row}, is a wall.`, { row });
  }
  return { ok: true, value: grid };
}

/** Reads a maze that a class can run: one that fits a phone and has a way through. */
export function readRaceGrid(text: string): Read {
  const read = readGrid(text);
  if (!read.ok) return read;
  const grid = read.value;
  const { rows, columns } = sizeOf(grid);
  if (rows > MAX_SIZE || columns > MAX_SIZE) {
    const message = `The maze is ${rows} × ${columns}. The limit is ${MAX_SIZE} × ${MAX_SIZE}.`;
    return fault('large', message, { rows, columns, most: MAX_SIZE });
  }
  const ends = checkEnds(grid);
  if (!ends.ok) return ends;
  if (isExit(grid, START))
    return fault('single', 'The maze is one cell, so the start is the exit.');
  if (distancesToExit(grid)[0] === UNREACHED) {
    return fault('closed', 'The maze has no way through from the top left to the bottom right.');
  }
  return read;
}
