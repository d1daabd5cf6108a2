/** Reads and writes quiz files in other threads, so that no file stalls a running race. */
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { refuse, type Result } from '../../shared/protocol/refusal.js';
import type {
  Exported,
  ExportFormat,
  Imported,
  ImportOptions,
} from '../../shared/quiz/imported.js';
import type { Quiz } from '../../shared/quiz/schema.js';

export type Job =
  | { type: 'read'; bytes: Uint8Array; options: ImportOptions }
  | { type: 'write'; quiz: Quiz; format: ExportFormat };

export interface JobLimits {
  megabytes: number;
  seconds: number;
  /** Jobs running or waiting, each of which holds its file in memory. */
  jobs: number;
}

const LIMITS: JobLimits = { megabytes: 512, seconds: 60, jobs: 8 };

// A thread needs built JavaScript, which the package's own name finds from the source too.
const WORKER = createRequire(import.meta.url)
  .resolve('classrace/shared')
  .replace(/shared.index\.js$/, 'server/quizzes/worker.js');

/** Jobs run one at a time, which leaves the other cores to the races. */
export class QuizFiles {
  #last: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  readonly #limits: JobLimits;

  constructor(limits: Partial<JobLimits> = {}) {
    this.#limits = { ...LIMITS, ...limits };
  }

  read(bytes: Uint8Array, options: ImportOptions = {}): Promise<Result<Imported>> {
    return this.#queue({ type: 'read', bytes, options });
  }

  write(quiz: Quiz, format: ExportFormat): Promise<Result<Exported>> {
    return this.#queue({ type: 'write', quiz, format });
  }

  async #queue<T>(job: Job): Promise<Result<T>> {
    if (this.#jobs >= this.#limits.jobs) {
      return refuse('unavailable', 'The server is busy with other quiz files. Try again shortly.');
    }
    this.#jobs += 1;
    const result = this.#last.then(() => this.#run<T>(job));
    this.#last = Promise.allSettled([result]).then(() => (this.#jobs -= 1));
    return result;
  }

  async #run<T>(job: Job): Promise<Result<T>> {
    const { megabytes, seconds } = this.#limits;
    const resourceLimits = { maxOldGenerationSizeMb: megabytes };
    const worker = new Worker(WORKER, { workerData: job, resourceLimits, execArgv: [] });
    try {
      const signal = AbortSignal.timeout(seconds * 1000);
      const [result] = (await once(worker, 'message', { signal })) as [Result<T>];
      return result;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ABORT_ERR') return tooLarge(`${seconds} seconds`);
      if (code === 'ERR_WORKER_OUT_OF_MEMORY') return tooLarge(`${megabytes} MB of memory`);
      throw error;
    } finally {
      await worker.terminate();
    }
  }
}

function tooLarge(limit: string): Result<never> {
  return refuse('invalid', `The file needs more than the limit of ${limit}.`, 'too-large');
}
