import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { classrace } from '../../support/cli.js';
import { testServer, type TestServer } from '../../support/server.js';
import { when } from '../../support/site.js';

let server: TestServer;
beforeAll(async () => void (server = await testServer()));
afterAll(() => server.stop());

test('bots fill a room and race in it, and the command ends when the room closes', async () => {
  const room = await server.openRoom({ maxPlayers: 3 });
  const run = classrace(['bots', room.joinUrl, '--count', '4']);
  await when(room.host, () => room.host.board!.playerCount === 3);
  await room.start('number', { settings: { upper: 2 } });
  await room.host.until(({ phase }) => phase === 'results');
  expect((await room.results()).players).toMatchObject(Array(3).fill({ bot: true, points: 100 }));

  await room.command({ type: 'close' });
  expect(await run).toMatchObject({
    stdout: expect.stringContaining('3 bots have joined'),
    stderr: expect.stringMatching(/^Only 3 of 4 bots could join. This room is full/),
    status: 0,
  });
});

test.each([
  ['a code that no room has', () => [`${server.url}/j/CCCCCC`], /room/],
  ['text that is no link', () => ['CCCCCC'], /not a join link/],
  ['a count of none', () => [`${server.url}/j/CCCCCC`, '--count', '0'], /from 1 to 10000/],
])('%s gets one plain line', async (_, args, message) => {
  const { stderr, status } = await classrace(['bots', ...args()]);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(message)]);
  expect(status).toBe(1);
});
