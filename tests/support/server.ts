import { pino } from 'pino';
import { startServer, type Settings } from '../../server/cli/start-server.js';
import { newFolder } from './folders.js';
import { KEY, siteAt } from './site.js';

/** A real server in this process, on a free loopback port, with a clock that a test can move on. */
export async function testServer(settings: Partial<Settings> = {}) {
  const skipped = { now: 0, date: 0 };
  const clock = {
    now: () => performance.now() + skipped.now,
    date: () => Date.now() + skipped.date,
  };
  const data = settings.data ?? newFolder();
  const log = pino({ level: process.env.CLASSRACE_LOG_LEVEL ?? 'silent' });
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    key: KEY,
    data,
    log,
    clock,
    ...settings,
  });
  const site = siteAt(`http://127.0.0.1:${server.port}${server.services.site.basePath}`);

  return {
    ...site,
    data,
    port: server.port,
    services: server.services,
    signInUrl: server.signInUrl,
    /** Lets time pass for the rooms, a second at a time. */
    skip(ms: number) {
      for (let left = ms; left > 0; left -= 1000) {
        skipped.now += Math.min(left, 1000);
        skipped.date += Math.min(left, 1000);
        server.services.rooms.beat();
      }
    },
    /** Moves the calendar alone. */
    skipDays(days: number) {
      skipped.date += days * 24 * 60 * 60_000;
    },
    /** Stops the server and leaves its clients trying to come back. */
    stopServer: server.stop,
    async stop() {
      site.disconnect();
      await server.stop();
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof testServer>>;
