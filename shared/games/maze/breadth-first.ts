import { exitOf, exitsFrom, indexOf, isExit, sizeOf, START, type Cell, type Grid } from './grid.js';

export const UNREACHED = -1;

/** The open cells that lie 0, 1, 2, … steps from the nearest cell of `from`. */
export function* waves(grid: Grid, from: Cell[]): Generator<Cell[], void> {
  const reached = new Set<number>();
  function isNew(cell: Cell): boolean {
    const index = indexOf(grid, cell);
    if (reached.has(index)) return false;
    reached.add(index);
    return true;
  }
  let wave = from.filter(isNew);
  while (wave.length > 0) {
    yield wave;
    wave = wave.flatMap((cell) => exitsFrom(grid, cell).filter(isNew));
  }
}

/** The steps from each cell to the exit, row after row. */
export function distancesToExit(grid: Grid): number[] {
  const { rows, columns } = sizeOf(grid);
  const distances = Array<number>(rows * columns).fill(UNREACHED);
  [...waves(grid, [exitOf(grid)])].forEach((wave, distance) => {
    for (const cell of wave) distances[indexOf(grid, cell)] = distance;
  });
  return distances;
}

/**
 * Breadth-first search, to be played as an animation: its waves from the start until one reaches
 * the exit, and then a shortest path, from start to exit.
 */
export function breadthFirstTrace(grid: Grid): { waves: Cell[][]; path: Cell[] } {
  const all = [...waves(grid, [START])];
  const last = all.findIndex((wave) => wave.some((cell) => isExit(grid, cell)));
  if (last < 0) return { waves: all, path: [] };

  let at = exitOf(grid);
  const touches = ({ row, column }: Cell): boolean =>
    Math.abs(row - at.row) + Math.abs(column - at.column) === 1;
  const path = [at];
  for (const wave of all.slice(0, last).reverse()) {
    at = wave.find(touches) ?? at;
    path.unshift(at);
  }
  return { waves: all.slice(0, last + 1), path };
}
