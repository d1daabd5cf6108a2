import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { Journal } from '../../server/rooms/journal.js';
import { LiveRoom } from '../../server/rooms/live-room.js';
import { games } from '../../shared/games/list.js';
import { Ranking } from '../../shared/room/ranking.js';
import { COMMIT_FAULTS } from './database.js';
import { RULES } from './rules.js';
import { simulate } from './simulate.js';

const SEEDS = Array.from({ length: 25 }, (_, index) => index + 1);

/** Each of these once failed. The tests of sockets and time pin the faults themselves. */
const PINNED = [3, 24, 62, 89, 134, 135, 154, 182, 338, 3033];

const FAULTS = [
  ...['dropped message', 'late message', 'repeated message', 'cut connection', 'silent connection'],
  ...['reload', 'crash', 'freeze', 'orderly stop', 'database out of reach', 'takeover'],
  ...COMMIT_FAULTS,
];

async function firstBrokenRule() {
  for (const seed of SEEDS) {
    const rule = await simulate(seed).then(
      () => undefined,
      (error) => error.rule ?? error,
    );
    if (rule) return rule;
  }
}

afterEach(() => void jest.restoreAllMocks());

test('every rule holds through every fault, in every game and at both paces', async () => {
  const happened = new Set();
  for (const seed of new Set([...SEEDS, ...PINNED])) {
    const tally = await simulate(seed).catch((cause) => {
      throw new Error(`See it with: npm run simulate -- --trace ${seed}`, { cause });
    });
    for (const what in tally) happened.add(what);
  }
  const moves = Object.entries(games).flatMap(([name, { steps }]) =>
    (steps ? ['own', 'host'] : ['own']).map((pace) => `moved in ${name}, ${pace} pace`),
  );
  expect([...FAULTS, ...moves].filter((what) => !happened.has(what))).toEqual([]);
});

test('a seed gives the same run each time', async () => {
  expect(await simulate(7)).toEqual(await simulate(7));
});

describe('the simulation catches', () => {
  test('an ack that is sent before its commit', async () => {
    const { move } = LiveRoom.prototype;
    jest.spyOn(LiveRoom.prototype, 'move').mockImplementation(function (this: any, ...message) {
      this.journal.whenSaved = (waiter: () => void) => waiter();
      move.apply(this, message);
      delete this.journal.whenSaved;
    });
    expect(await firstBrokenRule()).toBe(RULES.committed);
  });

  test('a resent move that is counted again', async () => {
    const { move } = LiveRoom.prototype;
    jest.spyOn(LiveRoom.prototype, 'move').mockImplementation(function (
      this: any,
      visitor,
      seat,
      message,
      ack,
    ) {
      move.call(this, visitor, seat, { ...message, seq: seat.seq + 1 }, ack);
    });
    expect(await firstBrokenRule()).toBe(RULES.once);
  });

  test('points that count double in the standings', async () => {
    const { set } = Ranking.prototype;
    jest.spyOn(Ranking.prototype, 'set').mockImplementation(function (this: any, standing) {
      set.call(this, { ...standing, points: 2 * standing.points });
    });
    expect(await firstBrokenRule()).toBe(RULES.recount);
  });

  test('an event that is applied and not logged', async () => {
    const { write } = Journal.prototype;
    jest.spyOn(Journal.prototype, 'write').mockImplementation(function (this: any, entry) {
      if (entry.event.type !== 'addressSet') write.call(this, entry);
    });
    expect(await firstBrokenRule()).toBe(RULES.replay);
  });

  test('a hidden number that is shown', async () => {
    jest.spyOn(games.number, 'show').mockImplementation((puzzle) => puzzle as any);
    expect(await firstBrokenRule()).toBe(RULES.secret);
  });
});
