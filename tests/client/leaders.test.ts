import { expect, test } from '@jest/globals';
import { leaders, leadingTeams } from '../../client/ui/leaders.js';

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

test('a tie that would leave only the last player out is not shown, but winners always are', () => {
  const shownOf = (...ranks: number[]) => {
    const rows = ranked(ranks.length).map((row, index) => ({ ...row, rank: ranks[index] }));
    return leaders(rows, ranks.length).map(({ rank }) => rank);
  };
  expect(shownOf(1, 2, 2, 4)).toEqual([1]);
  expect(shownOf(1, 2, 2, 4, 5)).toEqual([1, 2, 2]);
  expect(shownOf(1, 1, 3)).toEqual([1, 1]);
});

test('nobody leads without points', () => {
  const level = ranked(10).map((row) => ({ ...row, rank: 1, points: 0 }));
  expect(leaders(level, 10)).toEqual([]);
});

test('of three teams or more, at least two are left that might be last', () => {
  const shown = [2, 3, 4, 5, 8].map((count) =>
    leadingTeams(ranked(count).map((row, team) => ({ ...row, team, size: 1, progress: 1 }))),
  );
  expect(shown.map(({ length }) => length)).toEqual([2, 1, 2, 3, 4]);
});
