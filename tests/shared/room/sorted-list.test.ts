import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SortedList } from '../../../shared/room/sorted-list.js';

const ascending = (a: number, b: number) => a - b;
/** A stretch of numbers, long enough to split a block or to empty one, in any stride. */
const stretch = fc.record({
  from: fc.nat(2000),
  count: fc.nat(700),
  stride: fc.constantFrom(1, -1, 3, 37),
  adds: fc.boolean(),
});

test('the list agrees with a plain sort, however its blocks split and join', () => {
  let longest = 0;
  fc.assert(
    fc.property(fc.array(stretch, { minLength: 10, maxLength: 20 }), (stretches) => {
      const list = new SortedList(ascending);
      const held = new Set<number>();
      for (const { from, count, stride, adds } of stretches) {
        for (let index = 0; index < count; index++) {
          const item = Math.abs(from + index * stride) % 2000;
          if (adds && !held.has(item)) {
            list.add(item);
            held.add(item);
          } else if (!adds && held.delete(item)) list.delete(item);
        }
        const sorted = [...held].sort(ascending);
        expect([...list]).toEqual(sorted);
        expect(sorted.map((item) => list.countBefore(item))).toEqual([...sorted.keys()]);
        for (const probe of [-1, from + 0.5, 2000])
          expect(list.countBefore(probe)).toBe(sorted.filter((item) => item < probe).length);
        longest = Math.max(longest, sorted.length);
      }
    }),
    { seed: 6, numRuns: 40 },
  );
  expect(longest).toBeGreaterThan(1000);
});

test('a list that has been emptied can be filled again', () => {
  const list = new SortedList(ascending);
  const items = [...Array(600).keys()];
  for (const item of items) list.add(item);
  for (const item of items) list.delete(item);
  expect([[...list], list.countBefore(5)]).toEqual([[], 0]);
  list.add(3);
  expect([[...list], list.countBefore(5)]).toEqual([[3], 1]);
});
