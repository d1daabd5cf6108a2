import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { nanoid } from 'nanoid';
import { OPEN_MAZE } from '../faults/walkers.js';
import { serverProcess, type ServerProcess } from '../support/process.js';
import { rawClient, rawPlayer } from '../support/raw.js';
import { KEY } from '../support/site.js';

// The figures are written out, not imported: they are promises, which a changed constant would break.
const [KB, MB] = [2 ** 10, 2 ** 20];
const DAY_MS = 24 * 60 * 60_000;

let server: ServerProcess;
beforeAll(async () => {
  server = await serverProcess({ env: { NODE_OPTIONS: '--max-old-space-size=160' } });
});
afterEach(() => server.disconnect());
afterAll(() => server.stop());

/** Each of these tries something of a size, and gives the refusal's message, or nothing. */
type Attempt = (size: number) => Promise<string | undefined>;

const x = (length: number) => 'x'.repeat(length);
const list = <T>(length: number, item: (index: number) => T) =>
  Array.from({ length }, (_, index) => item(index));
const post = async (path: string, body: unknown) =>
  (await server.api('POST', path, body)).body.error?.message;
const command = async (message: any) =>
  ((await (await server.openRoom()).host.command(message)) as any).error?.message;
const start = (game: string, settings: object, options = {}) =>
  command({ type: 'start', game, settings, ...options });
const TYPED = { kind: 'text', prompt: '?', accept: ['a'] };
const quiz = (...questions: object[]) =>
  post('/api/quizzes', { format: 1, title: 'Limits', questions });

async function padded(path: string, body: object, bytes: number) {
  const response = await fetch(server.url + path, {
    method: 'POST',
    headers: { authorization: `Bearer ${KEY}` },
    body: JSON.stringify(body).padEnd(bytes),
  });
  return (await response.json()).error?.message;
}

async function join(name: string, seat = nanoid()) {
  const { refusal, socket } = await rawPlayer(
    server.url,
    (await server.openRoom()).code,
    name,
    seat,
  );
  socket.close();
  return refusal?.message;
}

async function move(game: string, options: object, made: object) {
  const room = await server.openRoom();
  const sam = await room.join('Sam');
  await room.start(game, options);
  await sam.until(({ round }) => round === 1);
  return ((await sam.move(made)) as any).error?.message;
}

const LIMITS: [string, number, Attempt, RegExp?][] = [
  ['bytes of a JSON body', 16 * KB, (size) => padded('/api/rooms', {}, size), /16 kB/],
  [
    'bytes of a quiz',
    20 * MB,
    (size) => padded('/api/quizzes', { format: 1, title: 'A', questions: [TYPED] }, size),
    /20 MB/,
  ],
  [
    'bytes of a quiz file',
    20 * MB,
    (size) => padded('/api/quizzes/import', { format: 1, title: 'A', questions: [TYPED] }, size),
    /20 MB/,
  ],
  [
    'bytes of an image',
    5 * MB,
    (size) =>
      quiz({
        ...TYPED,
        image: { src: `data:image/png;base64,${Buffer.alloc(size).toString('base64')}`, alt: '' },
      }),
    /5 MB/,
  ],
  ['questions in a quiz', 2000, (size) => quiz(...list(size, () => TYPED))],
  ['characters of a prompt', 5000, (size) => quiz({ ...TYPED, prompt: x(size) })],
  ['accepted answers', 50, (size) => quiz({ ...TYPED, accept: list(size, String) })],
  [
    'items of a question',
    12,
    (size) => quiz({ kind: 'order', prompt: '?', items: list(size, String) }),
  ],
  [
    'characters of an item',
    1000,
    (size) => quiz({ kind: 'order', prompt: '?', items: ['a', x(size)] }),
  ],
  ['seconds for a question', 3600, (seconds) => quiz({ ...TYPED, seconds })],
  ['places in a room', 10_000, (maxPlayers) => post('/api/rooms', { maxPlayers })],
  ['characters of a title', 200, (size) => post('/api/rooms', { title: x(size) })],
  ['characters of a label', 80, (size) => post('/api/keys', { label: x(size) })],
  [
    'names in a class',
    300,
    (size) => post('/api/classes', { title: '7B', names: list(size, String) }),
  ],
  ['characters of a name', 24, (size) => join('👩‍🔬'.repeat(size))],
  ["characters of a seat's secret", 64, (size) => join('Sam', x(size))],
  ['teams', 8, (count) => command({ type: 'teams', count })],
  ['seconds in a round', 86_400, (seconds) => start('number', {}, { seconds })],
  ['seconds of a countdown', 60, (countdown) => start('number', {}, { countdown })],
  [
    'days of homework',
    366,
    (days) =>
      start(
        'number',
        {},
        { closesAt: new Date(Date.now() + days * DAY_MS - 60_000).toISOString() },
      ),
  ],
  ['numbers to guess among', 1_000_000_000, (upper) => start('number', { upper })],
  ['generated questions', 200, (questions) => start('arithmetic', { questions })],
  ['rows of a maze', 51, (size) => start('maze', { size })],
  ['rows of a pasted maze', 51, (size) => start('maze', { text: '11\n'.repeat(size) })],
  ['pictures', 10, (pictures) => start('shapes', { pictures })],
  ['shapes in a picture', 200, (shapes) => start('shapes', { shapes })],
  ['rolls of the dice', 100_000, (rolls) => start('dice', { rolls })],
  [
    'steps in one move',
    200,
    (size) => move('maze', OPEN_MAZE, { steps: 'RL'.repeat(size).slice(0, size) }),
  ],
  [
    'characters of an answer',
    500,
    (size) => move('arithmetic', {}, { step: 0, answer: '1'.padEnd(size) }),
  ],
];

test.each(LIMITS.map(([what, most, attempt, named]) => ({ what, most, attempt, named })))(
  '$most $what are taken, and one more is refused with that figure',
  async ({ most, attempt, named }) => {
    expect(await attempt(most)).toBeUndefined();
    expect((await attempt(most + 1))?.replaceAll(',', '')).toMatch(named ?? String(most));
  },
);

test('a socket message may have 16 kB, a longer one is told so, and a huge one ends the connection', async () => {
  const { socket, ask, gone } = await rawClient(server.url, {
    code: (await server.openRoom()).code,
    role: 'host',
    key: KEY,
  });
  const ofSize = (bytes: number) => ({ search: x(bytes - '{"search":""}'.length) });
  expect(await ask('players', ofSize(16 * KB))).toMatchObject({ ok: true });
  expect(await ask('players', ofSize(16 * KB + 1))).toMatchObject({
    error: { code: 'invalid', message: expect.stringContaining('16 kB') },
  });
  socket.emit('players', ofSize(128 * KB), () => undefined);
  expect(await gone).toBe('transport close');
});

test('a room holds 200 rounds and no more', async () => {
  const { id } = await server.openRoom();
  const give = (message: object) => post(`/api/rooms/${id}/commands`, message);
  for (let round = 1; round <= 200; round++) {
    expect(await give({ type: 'start', game: 'number' })).toBeUndefined();
    await give({ type: 'finish' });
  }
  expect(await give({ type: 'start', game: 'number' })).toMatch('200');
});

test.each([
  [
    '200 guesses',
    'number',
    { settings: { upper: 1e9 }, ends: 'host' },
    200,
    (guess: number) => ({ guess }),
  ],
  ['20,000 steps', 'maze', OPEN_MAZE, 100, () => ({ steps: 'RL'.repeat(100) })],
])("%s end a player's round", async (_, game, options, moves, moveAt) => {
  const room = await server.openRoom();
  const sam = await room.join('Sam');
  await room.start(game, options);
  await sam.until(({ round }) => round === 1);
  for (let seq = 1; seq <= moves; seq++) {
    expect(await sam.move(moveAt(seq))).toMatchObject({
      ok: true,
      me: { finished: seq === moves },
    });
  }
  expect(await sam.move(moveAt(moves + 1))).toMatchObject({ error: { code: 'finished' } });
});
