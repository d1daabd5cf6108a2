import { backtrack, MARK } from '../games/maze/backtrack.js';
import { sizeOf } from '../games/maze/grid.js';

function expectGrid(grid: number[][]): void {
  const { columns } = sizeOf(grid);
  if (columns === 0) throw new RangeError('A maze needs at least one cell.');
  grid.forEach((cells, row) => {
    if (cells.length !== columns) {
      throw new RangeError(`grid[${row}] has length ${cells.length}, but grid[0] has ${columns}.`);
    }
    const column = cells.findIndex((cell) => cell !== MARK.wall && cell !== MARK.open);
    if (column >= 0) throw new RangeError(`grid[${row}][${column}] must be 0 (wall) or 1 (path).`);
  });
}

/** A maze of 0 (wall) and 1 (path), whose exit is at the bottom right. */
export class Maze {
  /** A copy of the grid, with the last search's marks: 2 tried, 3 backtracked, 4 path. */
  readonly grid: number[][];

  constructor(grid: number[][]) {
    expectGrid(grid);
    this.grid = grid.map((cells) => [...cells]);
  }

  /** Whether there is a way from the top left to the exit. */
  solve(): boolean {
    return this.traverse(0, 0);
  }

  /** Whether there is a way from this cell to the exit, trying down, right, up and left. */
  traverse(row: number, column: number): boolean {
    for (const cells of this.grid) {
      cells.forEach((mark, place) => {
        if (mark !== MARK.wall) cells[place] = MARK.open;
      });
    }
    let found = false;
    for (const { mark } of backtrack(this.grid, { row, column })) found = mark === MARK.path;
    return found;
  }
}
