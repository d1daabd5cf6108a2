import { ok, refuse, type Refused, type Result } from '../../protocol/refusal.js';
import { distancesToExit, UNREACHED } from './breadth-first.js';
import { exitOf, isExit, isOpen, MAX_SIZE, sizeOf, START, type Grid } from './grid.js';

/** What a person or a spreadsheet puts between cells and around them. */
const BETWEEN_CELLS = /[\s,;"\p{Cf}]/gu;

const fault = (message: string): Refused => refuse('invalid', message);

/** Reads rows of 0 (wall) and 1 (path) as people type, paste or save them. */
export function readGrid(text: string): Result<Grid> {
  const grid = text
    .normalize('NFKC')
    .split(/\r\n?|\n/)
    .map((line) => line.replace(BETWEEN_CELLS, ''))
    .filter((row) => row !== '');
  const { columns } = sizeOf(grid);
  if (columns === 0) return fault('The maze is empty. Write it as rows of 0 (wall) and 1 (path).');

  for (const [index, row] of grid.entries()) {
    const [stray] = /[^01]/u.exec(row) ?? [];
    if (stray) {
      return fault(
        `Row ${index + 1} has ${JSON.stringify(stray)}. Use only 0 (wall) and 1 (path).`,
      );
    }
    if (row.length !== columns) {
      const cells = row.length === 1 ? '1 cell' : `${row.length} cells`;
      return fault(`Row ${index + 1} has ${cells}, but row 1 has ${columns}.`);
    }
  }
  return ok(grid);
}

/** The wall that stands on the start or the exit, if there is one. */
export function walledEnd(grid: Grid): string | null {
  if (!isOpen(grid, START)) return 'The start, the first cell of row 1, is a wall.';
  if (!isOpen(grid, exitOf(grid)))
    return `The exit, the last cell of row ${grid.length}, is a wall.`;
  return null;
}

/** Reads a maze that a class can run: one that fits a phone and has a way through. */
export function readRaceGrid(text: string): Result<Grid> {
  const read = readGrid(text);
  if (!read.ok) return read;
  const grid = read.value;
  const { rows, columns } = sizeOf(grid);
  if (rows > MAX_SIZE || columns > MAX_SIZE) {
    return fault(`The maze is ${rows} × ${columns}. The limit is ${MAX_SIZE} × ${MAX_SIZE}.`);
  }
  const walled = walledEnd(grid);
  if (walled) return fault(walled);
  if (isExit(grid, START)) return fault('The maze is one cell, so the start is the exit.');
  if (distancesToExit(grid)[0] === UNREACHED) {
    return fault('The maze has no way through from the top left to the bottom right.');
  }
  return read;
}
