import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { solve } from '../../../shared/games/arithmetic/sums.js';
import { answerSum, findNumber } from '../../support/play.js';
import { rawClient, rawPlayer } from '../../support/raw.js';
import { testServer, type TestServer } from '../../support/server.js';
import { when } from '../../support/site.js';

const SEAT = 's'.repeat(16);
let server: TestServer;
beforeAll(async () => void (server = await testServer()));
afterAll(() => server.stop());

test('a refused handshake carries a code and a message', async () => {
  const room = await server.openRoom();
  await room.join('Sam');
  const player = { code: room.code, role: 'player', seat: SEAT, name: 'Ann' };
  const cases: [object, string][] = [
    [{ ...player, protocol: 2 }, 'protocol'],
    [{ ...player, code: 'XXXXXX' }, 'no-room'],
    [{ ...player, seat: 'short' }, 'invalid'],
    [{ ...player, colour: 'red' }, 'invalid'],
    [{ ...player, name: 'x'.repeat(17_000) }, 'invalid'],
    [{ ...player, name: 'x'.repeat(25) }, 'name-refused'],
    [{ ...player, name: ' SAM ' }, 'name-taken'],
    [{ code: room.code, role: 'host', key: room.screenKey }, 'unauthorized'],
    [{ code: room.code, role: 'screen' }, 'unauthorized'],
  ];
  for (const [auth, code] of cases) {
    expect((await rawClient(server.url, auth)).refusal).toMatchObject({
      code,
      message: expect.any(String),
    });
  }
});

test.each(['polling', 'websocket'])(
  '%s lets in a code typed loosely, but no foreign page',
  async (transport) => {
    const { code } = await server.openRoom();
    const from = (origin: string) =>
      rawPlayer(server.url, ` ${code.toLowerCase().replace(/.../, '$& ')}`, 'Sam', SEAT, {
        transports: [transport],
        extraHeaders: { origin },
      });
    expect((await from('http://elsewhere.test')).refusal).toEqual({ code: 'transport' });
    const sam = await from(server.url);
    sam.socket.close();
    expect(sam.last('view')).toMatchObject({
      phase: 'lobby',
      round: 0,
      game: null,
      me: { seq: 0 },
    });
  },
);

test('a move is checked in the promised order, and a refusal costs nothing', async () => {
  const room = await server.openRoom();
  const sam = await rawPlayer(server.url, room.code, 'Sam');
  const screen = await rawClient(server.url, {
    code: room.code,
    role: 'screen',
    key: room.screenKey,
  });
  const codeOf = async (message: unknown, by = sam) => (await by.ask('move', message)).error?.code;
  const guess = (value: unknown, seq = 1, round = 1) => ({ round, seq, move: { guess: value } });

  expect(await codeOf(null, screen)).toBe('invalid');
  expect(await codeOf(guess(5), screen)).toBe('unauthorized');
  expect(await codeOf(guess(5, 1, 0))).toBe('wrong-phase');
  await room.start('number', { settings: { upper: 1e9 } });
  expect(await codeOf({ ...guess(5), extra: 1 })).toBe('invalid');
  expect(await sam.ask('move', guess('junk', 2))).toMatchObject({
    error: { code: 'stale' },
    me: { seq: 0 },
  });
  for (const junk of ['five', 2.5, 0, 1e9 + 1]) expect(await codeOf(guess(junk))).toBe('invalid');
  expect((await sam.ask('move', guess(1))).outcome).toEqual({ verdict: 'low', tries: 1 });
  expect(await codeOf(guess(2))).toBe('stale');
  expect(await codeOf(guess(1, 2))).toBe('already-tried');
  expect((await sam.ask('move', guess(2, 2))).outcome).toEqual({ verdict: 'low', tries: 2 });
});

test('moves beyond a burst of 20 are too fast, until time has passed', async () => {
  let now = 0;
  const still = await testServer({ clock: { now: () => now, date: Date.now } });
  const room = await still.openRoom();
  const sam = await rawPlayer(still.url, room.code, 'Sam');
  const send = async () => (await sam.ask('move', { round: 0, seq: 1, move: {} })).error.code;
  expect((await Promise.all(Array.from({ length: 21 }, send))).indexOf('too-fast')).toBe(20);
  now += 50;
  expect([await send(), await send()]).toEqual(['wrong-phase', 'too-fast']);
  await still.stop();
});

test('messages without an ack, a payload or a known name leave the connection working', async () => {
  const room = await server.openRoom();
  const sam = await rawPlayer(server.url, room.code, 'Sam');
  for (const event of ['move', 'command', 'error', '__proto__'])
    sam.socket.emit(event).emit(event, null);
  expect((await sam.ask('dance', {})).error.code).toBe('invalid');
  expect((await sam.ask('command', { type: 'close' })).error.code).toBe('unauthorized');
});

test('no frame to a player or the screen holds the number or an answer before its reveal', async () => {
  const room = await server.openRoom();
  const watchers = [
    await rawPlayer(server.url, room.code, 'Watcher'),
    await rawClient(server.url, { code: room.code, role: 'screen', key: room.screenKey }),
  ];
  const seenBefore = async (round: number) => {
    server.skip(4000);
    await Promise.all(
      watchers.map((one) =>
        one.until('board', (board) => board.round === round && board.top[0].points),
      ),
    );
    return JSON.stringify(watchers.map(({ frames }) => frames));
  };
  const finder = await room.join('Finder');

  await room.start('number', { settings: { upper: 1e9 } });
  const secret = await findNumber(finder);
  expect(await seenBefore(1)).not.toMatch(new RegExp(`\\b${secret}\\b|secret|seed`));
  await room.command({ type: 'finish' });
  expect((await watchers[1].until('view', (view) => view.debrief)).debrief.secret).toBe(secret);

  await room.start('arithmetic', { settings: { max: 1e6, operators: ['*'] } });
  const answer = solve((await finder.until((view) => view.round === 2)).me!.play.question);
  await answerSum(finder);
  await watchers[0].ask('move', { round: 2, seq: 1, move: { step: 0, answer: '-1' } });
  expect(await seenBefore(2)).not.toMatch(new RegExp(`\\b${answer}\\b`));
  const missed = await watchers[0].ask('move', {
    round: 2,
    seq: 2,
    move: { step: 0, answer: '-2' },
  });
  expect(missed.outcome).toEqual({ verdict: 'wrong', points: 0, answer: String(answer) });
});

test('a kicked player is told so, and cannot come back', async () => {
  const room = await server.openRoom();
  const sam = await rawPlayer(server.url, room.code, 'Sam', SEAT);
  await room.command({ type: 'kick', player: sam.last('view').me.id });
  await sam.gone;
  expect(sam.last('bye')).toEqual({ code: 'kicked' });
  expect((await rawPlayer(server.url, room.code, 'Sam', SEAT)).refusal.code).toBe('kicked');
});

test('a new screen key ends the old one', async () => {
  const room = await server.openRoom();
  const screen = await room.screen();
  await room.command({ type: 'screenKey', key: 'another-key-for-the-screen' });
  await when(screen, () => screen.ending);
  const as = (key: string) => rawClient(server.url, { code: room.code, role: 'screen', key });
  expect((await as(room.screenKey)).refusal.code).toBe('unauthorized');
  expect((await as('another-key-for-the-screen')).refusal).toBeUndefined();
});

test('an address that tries too many codes is stopped, but not from its own room', async () => {
  const own = await testServer({ trustProxy: ['loopback'] });
  const [mine, other] = [await own.openRoom(), await own.openRoom()];
  const lookUp = async (code: string, address = '192.0.2.1') =>
    (await fetch(`${own.url}/api/join/${code}`, { headers: { 'x-forwarded-for': address } }))
      .status;
  expect(await lookUp(mine.code)).toBe(200);
  for (let i = 0; i < 600; i++) await own.services.codes.find('XXXXXX', '192.0.2.1');
  expect([await lookUp('XXXXXX'), await lookUp(other.code), await lookUp(mine.code)]).toEqual([
    429, 429, 200,
  ]);
  expect(await lookUp(other.code, '192.0.2.2')).toBe(200);
  await own.stop();
});

test('a board that is hidden has no rows from the moment that the round starts', async () => {
  const room = await server.openRoom();
  const sam = await rawPlayer(server.url, room.code, 'Sam');
  await room.start('number', { board: 'off' });
  await sam.until('view', ({ round }) => round === 1);
  sam.socket.close();
  expect(sam.last('board')).toMatchObject({ round: 1, top: [] });
});
