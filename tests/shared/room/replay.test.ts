import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { replay } from '../../../shared/room/evolve/room.js';
import { resultsOf } from '../../../shared/room/view/results.js';
import { viewOf } from '../../../shared/room/view/view.js';
import { table, tableOf } from '../../support/table.js';

const NAMES = ['A', 'B', 'C', 'D'];

function act(t: ReturnType<typeof table>, kind: number, n: number) {
  const name = NAMES[n % NAMES.length];
  const seat = t.room.seatsBySecret.get(`#${name}`);
  const step = t.view('host').step?.index ?? 0;
  const commands = [
    {
      type: 'start',
      game: 'number',
      settings: { upper: 4 },
      seconds: 20,
      puzzles: n % 2 ? 'each' : 'same',
    },
    {
      type: 'start',
      game: 'arithmetic',
      settings: { questions: 3 },
      countdown: 0,
      pace: n % 2 ? 'host' : 'own',
    },
    ...['pause', 'resume', 'resume', 'finish'].map((type) => ({ type })),
    { type: n % 2 ? 'reveal' : 'next', step },
    { type: 'extend', seconds: 5 },
    { type: 'teams', count: 2 },
    { type: 'void', round: 1, step: 0, voided: n % 2 === 0 },
    { type: n < 4 ? 'kick' : 'extraTime', player: seat?.id, ...(n >= 4 && { factor: 2 }) },
  ];
  if (kind < commands.length) t.command(commands[kind]);
  else if (kind < 14) t.wait(n * 200);
  else if (!seat) t.join(name);
  else if (t.view(name).me.play?.question) t.answer(name, n % 3);
  else t.move(name, { guess: 1 + ((n >> 2) % 4) });
}

test('replaying the log gives the live state', () => {
  let moves = 0;
  const actions = fc.array(fc.tuple(fc.nat(30), fc.nat(31)), { minLength: 40, maxLength: 120 });
  fc.assert(
    fc.property(fc.nat(), actions, (seed, all) => {
      const t = table({ seed });
      for (const [kind, n] of all) act(t, kind, n);
      const replayed = replay(t.log);
      const seen = (room: any) => [
        resultsOf(room),
        viewOf(room, { role: 'host' }, t.context),
        [...room.seats.values()].map((seat) => viewOf(room, { role: 'player', seat }, t.context)),
      ];
      expect(seen(replayed)).toEqual(seen(t.room));
      moves += t.log.filter(({ event }: any) => event.type === 'moved').length;
    }),
    { seed: 1, numRuns: 100 },
  );
  expect(moves).toBeGreaterThan(200);
});

test('replay takes points from the log, so a change of rules cannot change an old result', () => {
  const t = tableOf('Ann');
  t.start('arithmetic');
  t.answer('Ann');
  t.log.at(-1).event.points = 7;
  expect(resultsOf(replay(t.log)).players[0].points).toBe(7);
});

test('changing the hidden number changes nothing that anybody is sent before a move', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(), fc.constantFrom('same', 'each'), (one, other, puzzles) => {
      const [a, b] = [one, other].map((seed) => {
        const t = table({ seed });
        t.join('Ann');
        t.start('number', { puzzles });
        return [['Ann', 'screen', 'host'].map(t.view), ['player', 'screen', 'host'].map(t.board)];
      });
      expect(a).toEqual(b);
    }),
    { seed: 1, numRuns: 50 },
  );
});
