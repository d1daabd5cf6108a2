import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Maze } from '../../shared/exercises/maze.js';
import { marksOf } from '../../shared/games/maze/backtrack.js';
import { generate } from '../../shared/games/maze/generate.js';
import { DEFAULT_SIZE, type Grid } from '../../shared/games/maze/grid.js';
import { checkEnds, readGrid } from '../../shared/games/maze/read.js';
import { unreadable } from './unreadable.js';
import type { TerminalGame } from './terminal.js';

const MAX_FILE_MB = 5;
const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;

/** By mark: wall, open, tried, backtracked, path. */
const SIGNS = '#.?x*';
const KEY = '* path   x backtracked   . not tried   # wall';

async function readMaze(file: string): Promise<Grid> {
  const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES })).catch(
    (error: unknown) => Promise.reject(unreadable(file, error)),
  );
  if (bytes.length > MAX_FILE_BYTES) throw new Error(`A maze file is at most ${MAX_FILE_MB} MB.`);
  const grid = readGrid(bytes.toString());
  if (!grid.ok) throw new Error(`${file}: ${grid.error.message}`);
  return grid.value;
}

export const playMaze: TerminalGame = async ({ say }, random, file) => {
  const grid = file === undefined ? generate(DEFAULT_SIZE, random) : await readMaze(file);
  const maze = new Maze(marksOf(grid));
  if (maze.solve()) {
    for (const marks of maze.grid) say(marks.map((mark) => SIGNS.charAt(mark)).join(' '));
    say(`\n${KEY}`);
  } else {
    const ends = checkEnds(grid);
    const cause = ends.ok ? 'Every way from the start is a dead end.' : ends.error.message;
    say(`This maze has no solution. ${cause}`);
  }
};
