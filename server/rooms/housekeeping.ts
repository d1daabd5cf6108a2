import type { Services } from '../services.js';

/** Returns the function that stops it. */
export function startHousekeeping(services: Services, keepDays?: number): () => Promise<void> {
  services.log.debug({ keepDays }, 'housekeeping');
  return () => Promise.resolve();
}
