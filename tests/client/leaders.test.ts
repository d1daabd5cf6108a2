import { expect, test } from '@jest/globals';
import { leaders } from '../../client/ui/leaders.js';

const ranked = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    id: String(index),
    name: `Player ${index}`,
    rank: index + 1,
    points: count - index,
  }));

test('in a class of any size the winner is shown, and at least two are left who might be last', () => {
  for (let count = 3; count <= 60; count++) {
    const shown = leaders(ranked(count), count);
    expect(shown[0].rank).toBe(1);
    expect(count - shown.length).toBeGreaterThanOrEqual(Math.max(2, Math.floor(count / 2)));
  }
});

test('nobody leads without points', () => {
  const level = ranked(10).map((row) => ({ ...row, rank: 1, points: 0 }));
  expect(leaders(level, 10)).toEqual([]);
});
