import type { Logger } from 'pino';
import type { Rooms } from '../rooms/rooms.js';
import type { NodeRecord } from '../store/nodes.js';
import type { Store } from '../store/store.js';

const RENEW_MS = 1000;

interface Needs {
  store: Pick<Store, 'nodes'>;
  rooms: Pick<Rooms, 'dropLost'>;
  log: Logger;
  /** Runs after each renewal. */
  onRenewed?: () => Promise<void>;
}

/**
 * Keeps other nodes from claiming this one's rooms, and returns the function that frees them.
 * A lease only says when a room may move. What keeps two owners from writing is the fence.
 */
export async function holdLease(
  node: NodeRecord,
  { store, rooms, log, onRenewed }: Needs,
): Promise<() => Promise<void>> {
  async function renew(): Promise<void> {
    await store.nodes.renew(node);
    await rooms.dropLost();
    await onRenewed?.();
  }

  await renew();
  let renewing: Promise<void> | null = null;
  const timer = setInterval(() => {
    renewing ??= renew()
      .catch((error: unknown) => log.warn({ err: error }, 'lease not renewed'))
      .finally(() => (renewing = null));
  }, RENEW_MS);

  return async () => {
    clearInterval(timer);
    await renewing;
    await store.nodes
      .leave(node.id)
      .catch((error: unknown) => log.warn({ err: error }, 'lease left to lapse'));
  };
}
