import { expect, test } from '@jest/globals';
import { table, tableOf } from '../../support/table.js';

const ranks = (t: any) =>
  t
    .results()
    .rounds.at(-1)
    .players.map(({ name, rank }: any) => `${rank} ${name}`);

test.each([
  ['time', ['1 A', '2 C', '3 B', '4 D', '4 E']],
  ['none', ['1 A', '2 B', '2 C', '4 D', '4 E']],
])('with tieBreak %s, equal points rank as %j', (tieBreak, expected) => {
  const t = tableOf('A', 'B', 'C', 'D', 'E');
  t.start('arithmetic', { tieBreak });
  for (const name of 'CBAA') t.answer(name);
  t.answer('E', 1);
  expect(ranks(t)).toEqual(expected);
  expect(expected.map((row) => `${t.view(row[2]).me.rank} ${row[2]}`)).toEqual(expected);
  expect(t.results().players.map(({ rank }: any) => rank)).toEqual([1, 2, 2, 4, 4]);
});

test.each([
  ['number', { pace: 'host' }],
  ['number', { stepSeconds: 5 }],
  ['number', { secondz: 5 }],
  ['number', { settings: { upper: 1 } }],
  ['number', { settings: { uper: 10 } }],
  ['dice', { puzzles: 'each' }],
  ['arithmetic', { pace: 'host', puzzles: 'each' }],
  ['arithmetic', { pace: 'host', reveal: 'end' }],
  ['arithmetic', { pace: 'host', closesAt: '2030-01-02T00:00:00Z' }],
  ['arithmetic', { settings: { questions: 201 } }],
  ['quiz', { settings: { quizId: 'none' } }],
  ['toString', {}],
])('%s does not start with %j', (game, options) => {
  const t = table();
  expect([t.start(game, options), t.view('host').phase]).toEqual(['invalid', 'lobby']);
});

test('a room takes 200 rounds and no more', () => {
  const t = table();
  const codes = Array.from({ length: 201 }, () => {
    const code = t.start('number');
    t.command({ type: 'finish' });
    return code;
  });
  expect(codes.lastIndexOf('ok')).toBe(199);
});

test('with their own number each, latecomers too are dealt one, and keep it', () => {
  const t = tableOf('Ann', 'Bo');
  t.start('number', { puzzles: 'each', settings: { upper: 1e9 } });
  t.join('Cy');
  const secrets = ['Ann', 'Bo', 'Cy'].map((name) => t.puzzle(name).secret);
  expect(new Set(secrets).size).toBe(3);
  t.join('Cy');
  t.move('Cy', { guess: secrets[2] });
  expect(t.outcome('Cy').verdict).toBe('correct');
});

test('with reveal "end", the answer to a missed question waits for the results', () => {
  const t = tableOf('Ann');
  t.start('arithmetic', { reveal: 'end' });
  t.answer('Ann', 1);
  t.answer('Ann', 2);
  expect(t.outcome('Ann')).toEqual({ verdict: 'wrong', points: 0 });
  t.command({ type: 'finish' });
  expect(t.view('Ann').review.questions[0].solution.answer).toMatch(/^\d+$/);
});

test.each([
  ['end', 2],
  ['off', 0],
])(
  'with board "%s", only the host sees standings in the race, and %i rows follow it',
  (board, rows) => {
    const t = tableOf('Ann', 'Bo');
    t.command({ type: 'teams', count: 2 });
    t.start('arithmetic', { board });
    t.answer('Bo');
    expect([t.board('player').top, t.board('screen').top, t.board('screen').teams]).toEqual([
      [],
      [],
      undefined,
    ]);
    expect([t.view('Bo').me.rank, t.board('host').top[0].name]).toEqual([null, 'Bo']);
    t.command({ type: 'finish' });
    const shown = [
      t.board('player').top,
      t.board('screen').top,
      t.view('Ann').totals,
      t.view('screen').totals,
    ];
    expect(shown.map(({ length }) => length)).toEqual([rows, rows, rows, rows]);
    expect(t.view('Bo').me.rank).toBe(rows ? 1 : null);
  },
);

test('points that would give the answer away wait for the end of the round', () => {
  const t = tableOf('Ann', 'Bo');
  t.start('dice');
  t.move('Bo', { prediction: 11.1 });
  expect(t.view('Bo').me).toMatchObject({ points: null, total: null, rank: null });
  expect(t.board('screen').top.map(({ points, rank }: any) => [points, rank])).toEqual([
    [0, 1],
    [0, 1],
  ]);
  t.command({ type: 'finish' });
  expect(t.view('Bo').me).toMatchObject({ points: 100, total: 100, rank: 1 });
});
