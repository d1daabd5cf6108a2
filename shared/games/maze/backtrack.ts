import { beside, DIRECTIONS, isExit, START, type Cell, type Grid } from './grid.js';

export const MARK = { wall: 0, open: 1, tried: 2, backtracked: 3, path: 4 } as const;

/** A cell takes a new mark. `depth` is how many calls are on the stack then. */
export interface Marking extends Cell {
  mark: typeof MARK.tried | typeof MARK.backtracked | typeof MARK.path;
  depth: number;
}

export function marksOf(grid: Grid): number[][] {
  return grid.map((row) => Array.from(row, Number));
}

/**
 * Recursive backtracking, which writes each mark into `marks` and yields it. It keeps the calls on
 * a stack of its own, since the real one would overflow in a long corridor.
 */
export function* backtrack(marks: number[][], from: Cell = START): Generator<Marking, void> {
  const calls: (Cell & { tried: number })[] = [];

  function write({ row, column }: Cell, mark: Marking['mark']): Marking {
    const cells = marks[row];
    if (cells) cells[column] = mark;
    return { row, column, mark, depth: calls.length };
  }

  if (marks[from.row]?.[from.column] !== MARK.open) return;
  calls.push({ ...from, tried: 0 });
  yield write(from, MARK.tried);

  let found = false;
  for (let call = calls.at(-1); call; call = calls.at(-1)) {
    found ||= isExit(marks, call);
    const direction = DIRECTIONS[call.tried++];
    if (found || !direction) {
      yield write(call, found ? MARK.path : MARK.backtracked);
      calls.pop();
      continue;
    }
    const { row, column } = beside(call, direction);
    if (marks[row]?.[column] === MARK.open) {
      calls.push({ row, column, tried: 0 });
      yield write({ row, column }, MARK.tried);
    }
  }
}

/** Every marking that solves a maze, in order, to be played as an animation. */
export function backtrackingTrace(grid: Grid): Marking[] {
  return [...backtrack(marksOf(grid))];
}
