import { expect, test } from '@jest/globals';
import { tableOf } from '../../support/table.js';

function paced(options = {}) {
  const t = tableOf('Ann', 'Bo');
  t.start('arithmetic', { pace: 'host', settings: { questions: 2 }, ...options });
  return t;
}

test('until the reveal, a right and a wrong answer look the same to everybody', () => {
  const [right, wrong] = [0, 1].map((offBy) => {
    const t = paced();
    t.answer('Ann', offBy);
    return [
      t.outcome('Ann'),
      ...['Ann', 'Bo', 'screen'].map(t.view),
      ...['player', 'screen'].map(t.board),
    ];
  });
  expect(right).toEqual(wrong);
  expect(right[0].verdict).toBe('held');
  expect(right.at(-1).counts.answered).toBe(1);
});

test('the reveal gives the points, the answer and the spread, and closes the step', () => {
  const t = paced();
  t.answer('Ann');
  expect(t.move('Ann', { step: 0, answer: '1' })).toBe('stale');
  t.command({ type: 'reveal', step: 0 });
  expect(t.view('Ann').me).toMatchObject({
    points: 10,
    rank: 1,
    play: { result: { result: 'first' } },
  });
  expect(t.view('screen').step).toMatchObject({
    state: 'revealed',
    debrief: { first: 1, unanswered: 1 },
  });
  expect(t.move('Bo', { step: 0, answer: t.view('Bo').step.debrief.solution.answer })).toBe(
    'stale',
  );
});

test('a second "next" for the same step skips nothing, and the last one ends the round', () => {
  const t = paced();
  expect([0, 0].map((step) => t.command({ type: 'next', step }))).toEqual(['ok', 'stale']);
  t.join('Late');
  for (const name of ['Ann', 'Bo', 'Late']) expect(t.answer(name)).toBe('ok');
  expect(t.view('host').step).toMatchObject({ index: 1, state: 'open' });
  t.command({ type: 'next', step: 1 });
  expect(t.view('Late')).toMatchObject({ phase: 'results', me: { points: 10, rank: 3 } });
});

test("a step's time limit reveals it, once those with extra time have answered", () => {
  const t = paced({ stepSeconds: 10 });
  t.command({ type: 'extraTime', player: t.id('Bo'), factor: 2 });
  t.wait(12_000);
  expect([t.view('screen').step.state, t.answer('Ann'), t.answer('Bo')]).toEqual([
    'open',
    'stale',
    'ok',
  ]);
  expect(t.view('screen').step.state).toBe('revealed');
});
