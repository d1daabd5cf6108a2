import { pino } from 'pino';
import { startPostgres } from '../support/postgres.js';
import { testServer } from '../support/server.js';

/** A server answers an exception with "unavailable", so only its log tells that one was thrown. */
export async function watchedServer() {
  const errors: unknown[] = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line)) });
  const postgres = process.env.FUZZ_POSTGRES ? await startPostgres(['fsync=off']) : undefined;
  const server = await testServer({ log, databaseUrl: await postgres?.newDatabase() });
  return {
    ...server,
    errors: () => errors.splice(0),
    async stop() {
      await server.stop();
      await postgres?.stop();
    },
  };
}

export type WatchedServer = Awaited<ReturnType<typeof watchedServer>>;
