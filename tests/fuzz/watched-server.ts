import { pino } from 'pino';
import { testServer } from '../support/server.js';

/** A server answers an exception with "unavailable", so only its log tells that one was thrown. */
export async function watchedServer() {
  const errors: unknown[] = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line)) });
  return { ...(await testServer({ log })), errors: () => errors.splice(0) };
}

export type WatchedServer = Awaited<ReturnType<typeof watchedServer>>;
