import { sizeOf, type Cell, type Grid } from '../../../shared/games/maze/grid.js';

/** Rows and columns that a phone can show at a size that a finger can follow. */
const CLOSE_SIDE = 21;

/** A part of a maze, by its top left cell and its size. */
export interface Part extends Cell {
  rows: number;
  columns: number;
}

export function isLarge(grid: Grid): boolean {
  const { rows, columns } = sizeOf(grid);
  return Math.max(rows, columns) > CLOSE_SIDE;
}

/** The part around a cell, which stops at the maze's edges. */
export function closeUp(grid: Grid, { row, column }: Cell): Part {
  const { rows, columns } = sizeOf(grid);
  const from = (middle: number, length: number): number =>
    Math.max(0, Math.min(middle - Math.floor(CLOSE_SIDE / 2), length - CLOSE_SIDE));
  return {
    row: from(row, rows),
    column: from(column, columns),
    rows: Math.min(rows, CLOSE_SIDE),
    columns: Math.min(columns, CLOSE_SIDE),
  };
}
