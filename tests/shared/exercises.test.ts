import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import * as exported from '../../shared/index.js';
import { seeded } from '../../shared/random.js';

const { CrapsDice, GuessingGame, Maze, playCraps, randomShapes, SingleDie } = exported;

test('classrace/shared exports the exercises and nothing else', () => {
  expect(Object.keys(exported).sort().join(' ')).toBe(
    'CrapsDice GuessingGame Maze SingleDie playCraps randomShapes',
  );
});

test('each exercise works without a random function', () => {
  expect(new GuessingGame(5).makeAGuess(6)).toBe(1);
  expect([1, 2, 3, 4, 5, 6]).toContain(new SingleDie().roll());
  expect(new CrapsDice().roll()).toBeGreaterThanOrEqual(2);
  expect(playCraps(10)).toBeLessThanOrEqual(10);
  expect(randomShapes(3)).toHaveLength(3);
});

test('a bad argument is named', () => {
  expect(() => new GuessingGame(2.5)).toThrow('upper must be a whole number');
  expect(() => new GuessingGame(9).makeAGuess('5' as any)).toThrow('must be a number');
  expect(() => playCraps(-1)).toThrow('rolls must be a whole number');
  expect(() => randomShapes(NaN)).toThrow('count must be a whole number');
  expect(() => new Maze([])).toThrow('at least one cell');
  expect(() => new Maze([[1, 1], [1]])).toThrow('grid[1] has length 1');
  expect(() => new Maze([[1, 7]])).toThrow('grid[0][1] must be 0');
});

describe('GuessingGame', () => {
  test('every call counts, repeats and guesses out of range too', () => {
    const game = new GuessingGame(10, () => 0.45);
    expect([7, 7, -3, 99, 5].map((guess) => game.makeAGuess(guess))).toEqual([1, 1, -1, 1, 0]);
    expect([game.getTries(), game.getUpper()]).toEqual([5, 10]);
  });

  test('both 1 and the bound can be hidden', () => {
    expect(new GuessingGame(10, () => 0).makeAGuess(1)).toBe(0);
    expect(new GuessingGame(10, () => 1 - Number.EPSILON).makeAGuess(10)).toBe(0);
  });
});

describe('dice', () => {
  test('seeded rolls follow the distribution of two fair dice', () => {
    const dice = new CrapsDice(seeded(1));
    const counts = Array(11).fill(0);
    for (let roll = 0; roll < 36_000; roll++) counts[dice.roll() - 2]++;
    expect(counts.map((count) => Math.round(count / 1000))).toEqual([
      1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1,
    ]);
  });

  test('playCraps counts the rolls that come to 2, 3 or 12', () => {
    const dice = new CrapsDice(seeded(7));
    const sums = Array.from({ length: 752 }, () => dice.roll());
    expect(playCraps(752, seeded(7))).toBe(sums.filter((sum) => sum < 4 || sum === 12).length);
  });
});

describe('Maze', () => {
  function recurse(grid: number[][], row: number, column: number): boolean {
    if (grid[row]?.[column] !== 1) return false;
    grid[row][column] = 2;
    const found =
      (row === grid.length - 1 && column === grid[0].length - 1) ||
      recurse(grid, row + 1, column) ||
      recurse(grid, row, column + 1) ||
      recurse(grid, row - 1, column) ||
      recurse(grid, row, column - 1);
    grid[row][column] = found ? 4 : 3;
    return found;
  }

  test("its marks equal a plain recursive solver's, from any cell of a random maze", () => {
    const side = fc.integer({ min: 1, max: 14 });
    const place = fc.integer({ min: -1, max: 3 });
    const results = new Set<boolean>();
    const property = fc.property(
      side,
      side,
      place,
      place,
      fc.nat(),
      (rows, columns, row, column, seed) => {
        const random = seeded(seed);
        const cells = () => Array.from({ length: columns }, () => (random() < 0.75 ? 1 : 0));
        const grid = Array.from({ length: rows }, cells);
        const maze = new Maze(grid);
        const [fromStart, fromCell] = [0, 1].map(() => grid.map((marks) => [...marks]));

        const solved = maze.solve();
        expect([solved, maze.grid]).toEqual([recurse(fromStart, 0, 0), fromStart]);
        expect([maze.traverse(row, column), maze.grid]).toEqual([
          recurse(fromCell, row, column),
          fromCell,
        ]);
        results.add(solved);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
    expect(results.size).toBe(2);
  });

  test('a corridor that winds through 1,000 × 1,000 cells does not overflow the stack', () => {
    const grid = Array.from({ length: 1000 }, (_, row) =>
      row % 2 === 0
        ? Array(1000).fill(1)
        : Array(1000)
            .fill(0)
            .with(row % 4 === 1 ? 999 : 0, 1),
    );
    grid[999].fill(1);
    grid[998].fill(0, 1);
    grid[997].fill(0).fill(1, 0, 1);
    const maze = new Maze(grid);
    expect(maze.solve()).toBe(true);
    expect(maze.grid.flat().filter((mark) => mark === 4).length).toBeGreaterThan(499_000);
  });
});
