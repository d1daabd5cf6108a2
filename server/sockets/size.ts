import { MAX_MESSAGE_BYTES } from '../../shared/protocol/limits.js';
import { refuse } from '../../shared/protocol/refusal.js';

/**
 * Socket.IO ends a connection that passes its own limit without a word, and the client then resends.
 * So it reads further than ours, and a message that is merely too large is told so.
 */
export const MOST_BYTES_READ = 8 * MAX_MESSAGE_BYTES;

export const TOO_LARGE = refuse('invalid', `A message is at most ${MAX_MESSAGE_BYTES / 1024} kB.`);

export function isTooLarge(payload: unknown): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(payload ?? null)) > MAX_MESSAGE_BYTES;
  } catch {
    // It is nested more deeply than the stack reaches.
    return true;
  }
}
