import type { Random } from '../../random.js';
import { backtrackingTrace, MARK } from './backtrack.js';
import { distancesToExit } from './breadth-first.js';
import { generate, mirrored } from './generate.js';
import type { Grid } from './grid.js';
import { readGrid } from './read.js';

/** Mazes count as equally hard when their shortest ways differ by no more than this share. */
const TOLERANCE = 0.1;
const CANDIDATES = 10;

export interface MazeSettings {
  size: number;
  fog: boolean;
  /** A pasted maze, which takes the place of a generated one. */
  text?: string;
}

export interface MazePuzzle {
  grid: Grid;
  fog: boolean;
  pasted: boolean;
  shortest: number;
  /** The steps from each cell to the exit, row after row, so that no move needs a search. */
  toExit: number[];
}

function measured(grid: Grid, fog: boolean, pasted = false): MazePuzzle {
  const toExit = distancesToExit(grid);
  return { grid, fog, pasted, shortest: toExit[0] ?? 0, toExit };
}

/** A maze in which backtracking never turns back would leave the debrief nothing to show. */
function withDeadEnd(size: number, random: Random, candidates = CANDIDATES): Grid {
  const grid = generate(size, random);
  const turnsBack = backtrackingTrace(grid).some(({ mark }) => mark === MARK.backtracked);
  return turnsBack || candidates === 1 ? grid : withDeadEnd(size, random, candidates - 1);
}

export function deal({ size, fog, text }: MazeSettings, random: Random): MazePuzzle {
  if (text === undefined) return measured(withDeadEnd(size, random), fog);
  const read = readGrid(text);
  if (!read.ok) throw new TypeError('A pasted maze is checked before it is dealt');
  return measured(read.value, fog, true);
}

export function vary(puzzle: MazePuzzle, random: Random): MazePuzzle | null {
  const { grid, fog, pasted, shortest } = puzzle;
  if (pasted) return null;
  for (let candidate = 0; candidate < CANDIDATES; candidate++) {
    const other = measured(generate(grid.length, random), fog);
    if (Math.abs(other.shortest - shortest) <= TOLERANCE * shortest) return other;
  }
  // The search is cut short because it runs during a race. A mirror image is exactly as hard.
  return measured(mirrored(grid), fog);
}
