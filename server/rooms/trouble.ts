import { refuse, type Refused } from '../../shared/protocol/refusal.js';

export const UNAVAILABLE = refuse(
  'unavailable',
  'The room is not available for a moment. Try again.',
);

const DISK_FULL = refuse(
  'unavailable',
  "The server's disk is full. Nothing is lost, and the race goes on once there is space.",
  'disk-full',
);

/** What clients are told of an error that is no fault of theirs. */
export function troubleFrom(error: unknown): Refused {
  return /disk is full|no space left/i.test(String(error)) ? DISK_FULL : UNAVAILABLE;
}
