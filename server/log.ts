import { pino, type DestinationStream, type Logger } from 'pino';

/** A database's error also carries the row that failed, names and all, so only these are kept. */
function withoutData(error: unknown): object {
  const { name, message, code, stack } = Object(error) as NodeJS.ErrnoException;
  return { type: name, message, code, stack };
}

/** One line of JSON for each event. */
export function openLog(level: string, destination: DestinationStream): Logger {
  return pino({ level, base: null, serializers: { err: withoutData } }, destination);
}
