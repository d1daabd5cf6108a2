import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isExit, isOpen, OPEN, sizeOf, UNSEEN } from '../../../shared/games/maze/grid.js';
import type { Cell, Grid } from '../../../shared/games/maze/grid.js';
import type { Part } from './close-up.js';
import './maze.css';

const FLAG = 'M-.2 .32V-.3H.28L.14-.12.28.06H-.2';
/** An arrow towards an exit that lies beyond what is drawn. */
const ONWARD = 'M-.22-.22L.22.22M-.12.22H.22V-.12';

/** Path data that draws `figure` from the middle of each cell: thousands of cells, one element. */
export function stamped(cells: Cell[], figure = 'h0'): string {
  return cells.map(({ row, column }) => `M${column} ${row}${figure}`).join('');
}

/** Path data that joins each cell to the one before it, where they touch. */
export function joined(cells: Cell[]): string {
  const parts = cells.map(({ row, column }, index) => {
    const last = cells[index - 1];
    const touches = last && Math.abs(row - last.row) + Math.abs(column - last.column) === 1;
    return `${touches ? 'L' : 'M'}${column} ${row}`;
  });
  return parts.join('');
}

export function cellsWhere<T>(rows: ArrayLike<T>[], test: (value: T) => boolean): Cell[] {
  return rows.flatMap((values, row) =>
    Array.from(values).flatMap((value, column) => (test(value) ? [{ row, column }] : [])),
  );
}

function ground(grid: Grid): JSX.Element {
  const open = cellsWhere(grid, (cell) => cell === OPEN);
  const across = open.filter(({ row, column }) => isOpen(grid, { row, column: column + 1 }));
  const down = open.filter(({ row, column }) => isOpen(grid, { row: row + 1, column }));
  const unseen = cellsWhere(grid, (cell) => cell === UNSEEN);
  return (
    <>
      <path class="maze-fog" d={stamped(unseen)} />
      <path class="maze-floor" d={stamped(open) + stamped(across, 'h1') + stamped(down, 'v1')} />
    </>
  );
}

interface Props {
  grid: Grid;
  label: string;
  /** Drawn on the floor, in units of one cell. */
  children?: ComponentChildren;
  runner?: Cell;
  /** Shows only this part. */
  part?: Part;
}

export function MazeDrawing({ grid, label, children, runner, part }: Props): JSX.Element {
  const { row: top, column: left, rows, columns } = part ?? { row: 0, column: 0, ...sizeOf(grid) };
  const corner = { row: top + rows - 1, column: left + columns - 1 };
  // In a large maze, what has to be found at a glance outgrows its cell.
  const scale = Math.max(1, rows / 24, columns / 24);
  const place = ({ row, column }: Cell): CSSProperties => ({
    transform: `translate(${column}px, ${row}px) scale(${scale})`,
  });
  return (
    <svg class="maze" viewBox={`-1 -1 ${columns + 1} ${rows + 1}`} role="img" aria-label={label}>
      <rect x="-1" y="-1" width={columns + 1} height={rows + 1} rx="0.9" />
      {/* An inner svg cuts off what lies outside the part. */}
      <svg
        x="-0.75"
        y="-0.75"
        width={columns + 0.5}
        height={rows + 0.5}
        overflow={part ? 'hidden' : 'visible'}
      >
        <g
          class="maze-ground"
          style={{ transform: `translate(${0.75 - left}px, ${0.75 - top}px)` }}
        >
          {useMemo(() => ground(grid), [grid])}
          {children}
          <g class="maze-exit" style={place(corner)}>
            <circle r="0.55" />
            <path d={isExit(grid, corner) ? FLAG : ONWARD} />
          </g>
          {runner && (
            <g class="maze-runner" style={place(runner)}>
              <circle r="0.48" />
              <path d="M-.15-.14v.06M.15-.14v.06M-.18.14q.18.16.36 0" />
            </g>
          )}
        </g>
      </svg>
    </svg>
  );
}
