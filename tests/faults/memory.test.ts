import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { MAIN } from '../support/cli.js';
import { serverProcess, type ServerProcess } from '../support/process.js';
import { rawPlayer } from '../support/raw.js';
import { untilMetric } from './gauges.js';

const PROBE = new URL('heap-probe.js', import.meta.url).href;
const AT_ONCE = 25;

async function holdALesson({ api, url }: ServerProcess) {
  const { id, code } = (await api('POST', '/api/rooms', {})).body;
  const command = (body: object) => api('POST', `/api/rooms/${id}/commands`, body);
  await command({ type: 'start', game: 'number', countdown: 0 });
  const sam = await rawPlayer(url, code, 'Sam');
  expect(await sam.ask('move', { round: 1, seq: 1, move: { guess: 50 } })).toMatchObject({
    ok: true,
  });
  await command({ type: 'close' });
  await sam.gone;
}

async function heapAfter(server: ServerProcess, lessons: number) {
  for (let held = 0; held < lessons; held += AT_ONCE) {
    await Promise.all(Array.from({ length: AT_ONCE }, () => holdALesson(server)));
  }
  await untilMetric(server, 'classrace_rooms', 0);
  await untilMetric(server, 'classrace_connections', 0);
  const { stdin, stdout } = server.current().child;
  stdin.write('\n');
  return Number(/heap (\d+)/.exec(String(await once(stdout, 'data')))![1]);
}

test('2,000 rooms that are opened, played and closed leave the memory flat', async () => {
  const server = await serverProcess({
    command: [process.execPath, '--expose-gc', '--import', PROBE, MAIN],
    flags: ['--log-level', 'warn'],
  });
  try {
    // The first rooms fill caches. What stays of the others is a note, for a day, of who found them.
    const warm = await heapAfter(server, 500);
    const bytesPerRoom = ((await heapAfter(server, 1500)) - warm) / 1500;
    expect(bytesPerRoom).toBeLessThan(1500);
  } finally {
    await server.stop();
  }
}, 600_000);
