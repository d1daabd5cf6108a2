import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { build } from 'esbuild';
import { runBots } from '../../../client/connection/bots.js';
import { seeded } from '../../../shared/random.js';
import { untilSo } from '../../support/patience.js';
import { testServer, type TestServer } from '../../support/server.js';
import { when, type TestRoom } from '../../support/site.js';

let server: TestServer;
beforeAll(async () => void (server = await testServer()));
afterAll(() => server.stop());

const fastBots = (room: TestRoom, count: number) =>
  runBots(room.joinUrl, count, { speed: 1000, random: seeded(1) });
const resultsOf = (room: TestRoom, round: number) =>
  room.host.until((view) => view.round === round && view.phase === 'results');
const namesIn = async (room: TestRoom) =>
  (await room.results()).players.map(({ name }: any) => name).sort();

test('bots finish one game after another, labelled as bots, and stop when it closes', async () => {
  const room = await server.openRoom();
  const bots = await fastBots(room, 4);
  const rounds: [string, object][] = [
    ['number', {}],
    ['arithmetic', { puzzles: 'each' }],
    ['maze', { settings: { size: 7, fog: true }, puzzles: 'each' }],
    ['dice', {}],
    ['shapes', {}],
  ];
  for (const [index, [game, options]] of rounds.entries()) {
    await room.start(game, options);
    await resultsOf(room, index + 1);
    const { players } = (await room.results()).rounds[index];
    expect(players).toMatchObject(Array(4).fill({ bot: true, finished: true }));
  }
  await room.command({ type: 'close' });
  await bots.done;
});

test("at the host's pace bots answer each step as it opens", async () => {
  const room = await server.openRoom();
  const bots = await fastBots(room, 3);
  await room.start('arithmetic', { pace: 'host', settings: { questions: 2 } });
  for (const step of [0, 1]) {
    const answered = () => room.host.board!.top.filter((row) => row.progress === (step + 1) / 2);
    await when(room.host, () => answered().length === 3);
    await room.host.command({ type: 'reveal', step });
    await room.command({ type: 'next', step });
  }
  const { debrief }: any = await resultsOf(room, 1);
  expect(debrief.questions).toMatchObject([{ unanswered: 0 }, { unanswered: 0 }]);
  await bots.stop();
});

test('bots carry on through a maze after a pause', async () => {
  const room = await server.openRoom();
  const bots = await fastBots(room, 2);
  await room.start('maze', { settings: { size: 41 } });
  // Both may be out before a board shows their first step, so the host asks.
  const rows = async (): Promise<any[]> => ((await room.host.players({})) as any).players;
  await untilSo(async () => (await rows()).some(({ progress }) => progress > 0), 5);
  await room.command({ type: 'pause' });
  expect(await rows()).toMatchObject([{ finished: false }, { finished: false }]);
  await room.command({ type: 'resume' });
  expect((await resultsOf(room, 1)).debrief).toMatchObject({ escaped: 2 });
  await bots.stop();
});

test('bots pass over names that are taken, and give their seats up when stopped', async () => {
  const room = await server.openRoom();
  await room.join('bot 2');
  const bots = await fastBots(room, 3);
  expect(await namesIn(room)).toEqual(['Bot 1', 'Bot 3', 'Bot 4', 'bot 2']);
  await bots.stop();
  expect(await namesIn(room)).toEqual(['bot 2']);
});

test('a kicked bot stays out', async () => {
  const room = await server.openRoom();
  const bots = await fastBots(room, 1);
  await room.command({ type: 'kick', player: (await room.results()).players[0].id });
  await bots.done;
  expect(await namesIn(room)).toEqual([]);
});

test('a full room keeps the bots that got in, and says why there are no more', async () => {
  const room = await server.openRoom({ maxPlayers: 2 });
  const bots = await fastBots(room, 20);
  expect(bots).toMatchObject({ count: 2, shortfall: { code: 'full' } });
  await expect(fastBots(room, 1)).rejects.toThrow('full');
  await bots.stop();
});

test("a browser runs bots without the server's validation or its seeded generator", async () => {
  const entry = fileURLToPath(new URL('../../../client/connection/bots.ts', import.meta.url));
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
  });
  const bundled = Object.keys(Object.values(metafile.outputs)[0].inputs);
  expect(bundled).toContainEqual(expect.stringContaining('maze/bot'));
  expect(bundled.filter((path) => /zod|pure-rand/.test(path))).toEqual([]);
});
