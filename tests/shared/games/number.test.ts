import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { par } from '../../../shared/games/number/rules.js';
import { deal, handOf } from './play.js';

const hiding = (secret: number, upper = 100) => handOf('number', { upper, secret });

function guessing(secret: number, guesses: number[], upper = 100) {
  const hand = hiding(secret, upper);
  for (const guess of guesses) hand.move({ guess });
  return hand;
}

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

test('a guess is told too low, too high or correct, with the count so far', () => {
  const hand = hiding(40);
  expect([10, 90, 40].map((guess) => hand.move({ guess }))).toEqual([
    { verdict: 'low', tries: 1 },
    { verdict: 'high', tries: 2 },
    { verdict: 'correct', tries: 3 },
  ]);
});

test('a guess out of range or made before is refused and costs nothing', () => {
  const hand = guessing(40, [10]);
  expect([0, 101, 2.5, 10].map((guess) => hand.move({ guess }).code)).toEqual([
    ...['invalid', 'invalid', 'invalid'],
    'already-tried',
  ]);
  expect(hand.view().tries).toBe(1);
});

test('par is what halving needs at worst', () => {
  expect([2, 3, 4, 100, 127, 128, 1e9].map(par)).toEqual([2, 2, 3, 7, 7, 8, 30]);
});

test('halving always finds the number within par', () => {
  const property = fc.property(fc.integer({ min: 2, max: 1e9 }), fc.nat(), (upper, seed) => {
    const hand = deal('number', { upper }, seed).playOut(1);
    expect(hand.view().tries).toBeLessThanOrEqual(par(upper));
    expect(hand.points).toBe(100);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  for (const secret of upTo(128)) expect(hiding(secret, 128).playOut(1).points).toBe(100);
});

test('a lucky guess earns no more than par, and each guess past it takes off 10, down to 10', () => {
  const points = [1, 7, 8, 15, 16, 17, 90].map((tries) => guessing(tries, upTo(tries)).points);
  expect(points).toEqual([100, 100, 90, 20, 10, 10, 10]);
});

test('after 200 wrong guesses a player is finished with nothing', () => {
  expect(guessing(999, upTo(199), 1000).finished).toBe(false);
  expect(guessing(999, upTo(200), 1000)).toMatchObject({ finished: true, points: 0 });
});

test('a review shows the range shrinking, and marks guesses that were ruled out', () => {
  const hand = guessing(40, [50, 60, 25, 40]);
  expect(hand.game.review(hand).trail).toMatchObject([
    { low: 1, high: 49, ruledOut: false },
    { low: 1, high: 49, ruledOut: true },
    { low: 26, high: 49, ruledOut: false },
    { low: 40, high: 40, ruledOut: false },
  ]);
});

test("the debrief counts the class's guesses", () => {
  const { puzzle, game } = hiding(3);
  const hands = [[3], [1, 3], [2, 3], [1]].map((guesses) => ({ ...guessing(3, guesses), puzzle }));
  expect(game.debrief(puzzle, hands)).toMatchObject({
    secret: 3,
    counts: [
      { tries: 1, players: 1 },
      { tries: 2, players: 2 },
    ],
    unfinished: 1,
  });
});

test('the weakest bot counts up, in tens and then in ones', () => {
  expect(hiding(23).playOut(0).progress.guesses).toEqual([10, 20, 30, 21, 22, 23]);
});
