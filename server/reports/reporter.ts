import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { refuse, type Result } from '../../shared/protocol/refusal.js';
import { NO_ROOM } from '../../shared/room/decide/decision.js';
import type { RoomStore } from '../store/rooms.js';
import { make, type Job, type Wanted } from './make.js';

/** A lesson of this size is reported on in less time than it takes to start a thread. */
const AT_ONCE = { characters: 256 * 1024, players: 100 };
/** `jobs` counts those running and those waiting. */
const LIMITS = { megabytes: 1024, jobs: 8 };

// A thread needs built JavaScript, which the package's own name finds from the source too.
const SCRIPT = join(
  createRequire(import.meta.url).resolve('classrace/shared'),
  '../../server/reports/thread.js',
);

async function inThread(job: Job, megabytes: number): Promise<Result<Uint8Array>> {
  const resourceLimits = { maxOldGenerationSizeMb: megabytes };
  try {
    const thread = new Worker(SCRIPT, { workerData: job, resourceLimits, execArgv: [] });
    const [made] = (await once(thread, 'message')) as [Result<Uint8Array>];
    return made;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    return refuse('invalid', `This report needs more than the limit of ${megabytes} MB of memory.`);
  }
}

/**
 * Makes reports from the committed log, so any node can, and no room has to be claimed. Large ones
 * are made in another thread, one at a time, which leaves this one to the races.
 */
export class Reporter {
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly rooms: Pick<RoomStore, 'commits'>,
    private readonly limits = LIMITS,
  ) {}

  async make(room: { id: string; players: number }, wanted: Wanted): Promise<Result<Uint8Array>> {
    const commits = await this.rooms.commits(room.id);
    if (commits.length === 0) return NO_ROOM;
    const characters = commits.reduce((sum, { length }) => sum + length, 0);
    const isSmall = characters <= AT_ONCE.characters && room.players <= AT_ONCE.players;
    // A workbook has cells for the questions that nobody reached, so its log says little of its size.
    if (isSmall && wanted.type !== 'xlsx') return make({ wanted, commits });

    if (this.waiting >= this.limits.jobs) {
      return refuse('unavailable', 'The server is busy with other reports. Try again shortly.');
    }
    this.waiting++;
    const made = this.last.then(() => inThread({ wanted, commits }, this.limits.megabytes));
    this.last = Promise.allSettled([made]).then(() => this.waiting--);
    return made;
  }
}
