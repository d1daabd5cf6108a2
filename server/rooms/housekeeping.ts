import { setImmediate as letRacesRun } from 'node:timers/promises';
import { DAY_MS, HOUR_MS } from '../durations.js';
import type { Services } from '../services.js';

const FORGOTTEN_DAYS = 14;

type Needs = Pick<Services, 'store' | 'rooms' | 'clock' | 'log'>;

async function deleteOld(needs: Needs, keepDays: number, stop?: AbortSignal): Promise<void> {
  const { store, rooms, clock, log } = needs;
  while (!stop?.aborted) {
    const id = await store.teachers.retention.deleteRoomIdleSince(clock.date() - keepDays * DAY_MS);
    if (!id) return;
    rooms.forget(id);
    log.info({ room: id }, 'old room deleted');
    await letRacesRun();
  }
}

async function closeForgotten(needs: Needs, stop?: AbortSignal): Promise<void> {
  const { store, rooms, clock, log } = needs;
  const { retention } = store.teachers;
  for (let lastId = ''; !stop?.aborted;) {
    const idle = await retention.openRoomIdleSince(clock.date() - FORGOTTEN_DAYS * DAY_MS, lastId);
    if (!idle) return;
    lastId = idle.id;
    const room = await store.rooms.byId(idle.id);
    // A room that another node holds may refuse. That node's own housekeeping closes it.
    if (!room || !(await rooms.command(room, { type: 'close' })).ok) continue;
    // This was no use of the room, so it must not put off its deletion.
    await retention.setActiveUntil(idle.id, idle.activeUntil);
    log.info({ room: idle.id }, 'forgotten room closed');
  }
}

/** Follows a deletion: takes away the images that it left unused, and its traces in the files. */
export async function erase({ store, clock }: Needs): Promise<void> {
  await store.quizzes.sweep(clock.date());
  await store.teachers.retention.scrub();
}

/** One pass, a room at a time. Any number of nodes may make it at once. */
export async function keepHouse(
  needs: Needs,
  keepDays?: number,
  stop?: AbortSignal,
): Promise<void> {
  if (keepDays !== undefined) await deleteOld(needs, keepDays, stop);
  await closeForgotten(needs, stop);
  await needs.store.teachers.credentials.sweep(needs.clock.date());
  await erase(needs);
}

/** Keeps house now and every hour. Returns the function that stops it. */
export function startHousekeeping(needs: Needs, keepDays?: number): () => Promise<void> {
  const stopping = new AbortController();
  const pass = (): Promise<void> =>
    keepHouse(needs, keepDays, stopping.signal).catch((error: unknown) =>
      needs.log.error({ err: error }, 'housekeeping failed'),
    );
  let passes = pass();
  const timer = setInterval(() => {
    passes = passes.then(pass);
  }, HOUR_MS);
  return () => {
    clearInterval(timer);
    stopping.abort();
    return passes;
  };
}
