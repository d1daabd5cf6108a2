import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { solve } from '../../../shared/games/arithmetic/sums.js';
import { playCraps } from '../../../shared/index.js';
import { between, seeded } from '../../../shared/random.js';
import { deal } from '../../shared/games/play.js';
import { classrace, MAIN } from '../../support/cli.js';
import { newFolder } from '../../support/folders.js';

const play = (game: string, typed: unknown[] = [], end = '\n') =>
  classrace(['play', game, '--seed', '1'], { input: typed.map((line) => line + end).join('') });

function solveFile(content: string) {
  const file = join(newFolder(), 'maze.txt');
  writeFileSync(file, content);
  return classrace(['play', 'maze', file]);
}

describe('number', () => {
  const random = seeded(1);
  const [first, second] = [between(1, 100, random), between(1, 50, random)];

  test('it counts every guess, cheers a first-guess hit, plays again and says goodbye', async () => {
    const { stdout } = await play('number', [100, 0, 0, 500, first, 'y', 50, second, 'N'], '\r\n');
    expect(stdout.split('\n').filter((line) => !line.endsWith(' '))).toEqual([
      ...['0 is too low.', '0 is too low.', '500 is too high.', 'Correct! You took 4 guesses.'],
      ...['Correct at the first try! Just 1 guess!', 'Goodbye!', ''],
    ]);
    expect(stdout).toMatch(/from 1 to 100: [^]*from 1 to 50: /);
  });

  test('it asks again, at no cost, after input that it cannot read', async () => {
    const { stdout } = await play('number', ['ten', 1, 100, '', '2.5', first, 'maybe', 'no']);
    expect(stdout.match(/^Type /gm)).toHaveLength(5);
    expect(stdout).toMatch(/first try[^]*Goodbye/);
  });

  test('it ends after goodbye, though its input is still open', async () => {
    const child = spawn(process.execPath, [MAIN, 'play', 'number', '--seed', '1']);
    child.stdin.write(`100\n${first}\nn\n`);
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

test('arithmetic gives two tries, counts a repeated miss, and ends with the score', async () => {
  const { questions } = deal('arithmetic').puzzle;
  const [a, , ...rest] = questions.map(solve);
  const { stdout } = await play('arithmetic', ['what?', -1, a, -1, -1, ...rest]);
  const { left, operator, right } = questions[0];
  expect(stdout.split('\n')[0]).toBe(`${left} ${operator} ${right} = `);
  expect(stdout.match(/The answer is \d+/g)).toEqual([`The answer is ${solve(questions[1])}`]);
  expect(stdout).toMatch(/Your score is 85 out of 100\.\n$/);
});

test.each(['number', 'arithmetic'])('%s ends quietly at the end of input', async (game) => {
  expect(await play(game, [100])).toMatchObject({ stderr: '', status: 0 });
});

test('dice prints the percentage of craps in 752 rolls', async () => {
  const percent = ((100 * playCraps(752, seeded(1))) / 752).toFixed(2);
  expect((await play('dice')).stdout).toContain(` ${percent}%`);
});

test('shapes prints one picture as SVG', async () => {
  expect((await play('shapes')).stdout).toMatch(
    /^<svg .*>\n( {2}<(circle|rect) .*\/>\n){60}<\/svg>\n$/,
  );
});

describe('maze', () => {
  test('it prints the solved maze', async () => {
    const { stdout } = await solveFile('\r\n1,1,1,1\r\n1,0,1,1\r\n0,0,1,1\r\n');
    expect(stdout.split('\n\n')[0]).toBe('* * * .\nx # * .\n# # * *');
  });

  test.each([
    ['110\n001', 'dead end'],
    ['01\n11', 'start'],
  ])('it says why %j has no solution', async (text, cause) => {
    const { stdout, status } = await solveFile(text);
    expect(stdout).toMatch(new RegExp(`^This maze has no solution.*${cause}`));
    expect(status).toBe(0);
  });

  test.each(
    [
      ['a ragged file', '11\n1', 'Row 2 has 1 cell,'],
      ['a file past the limit', '1'.repeat(5 * 1024 * 1024 + 1), 'at most 5 MB'],
    ].map(([what, text, cause]) => ({ what, text, cause })),
  )('$what is refused', async ({ text, cause }) => {
    expect(await solveFile(text)).toMatchObject({
      stderr: expect.stringContaining(cause),
      status: 1,
    });
  });
});

test('a seed repeats a game exactly, and another seed does not', async () => {
  const runs = ['5', '5', '6'].map((seed) => classrace(['play', 'maze', '--seed', seed]));
  const [first, again, other] = (await Promise.all(runs)).map(({ stdout }) => stdout);
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test.each([
  [['chess'], 'Choose from: number, arithmetic, maze, dice, shapes.'],
  [['dice', 'LICENSE'], 'The dice game reads no file.'],
  [['maze', 'no-such-file'], 'There is no such file'],
  [['dice', '--seed', 'x'], 'The seed must be a whole number'],
])('play %j says: %s', async (args, message) => {
  const { stderr, status } = await classrace(['play', ...args]);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
  expect(status).toBe(1);
});
