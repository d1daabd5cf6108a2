/**
 * Reads and writes quiz files in another process, so that no file stalls a running race. A thread
 * would not do: one that runs out of memory inside JSON.parse takes the whole server with it.
 */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { refuse, type Result } from '../../shared/protocol/refusal.js';
import type {
  Exported,
  ExportFormat,
  Imported,
  ImportOptions,
} from '../../shared/quiz/imported.js';
import type { Quiz } from '../../shared/quiz/schema.js';
import { checkQuiz, type Checked } from './check.js';
import type { Job } from './job.js';

interface JobLimits {
  megabytes: number;
  seconds: number;
  /** Jobs running or waiting, each of which holds its file in memory. */
  jobs: number;
}

const LIMITS: JobLimits = { megabytes: 512, seconds: 60, jobs: 8 };

/** Checking this much takes less time than starting a process. */
const CHECKED_AT_ONCE_BYTES = 32 * 1024;

/** V8's last words when the heap, or one array, has grown too large. */
const OUT_OF_MEMORY = /out of memory|invalid size/;

// A process needs built JavaScript, which the package's own name finds from the source too.
const BUILT_SHARED = createRequire(import.meta.url).resolve('classrace/shared');
const JOB_SCRIPT = join(BUILT_SHARED, '../../server/quizzes/job.js');

function tooLarge(limit: string): Result<never> {
  return refuse('invalid', `The file needs more than the limit of ${limit}.`, 'too-large');
}

async function run<T>(job: Job, { megabytes, seconds }: JobLimits): Promise<Result<T>> {
  const child = fork(JOB_SCRIPT, {
    execArgv: [`--max-old-space-size=${megabytes}`],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let result: Result<T> | undefined;
  const settle = (outcome: Result<T>): void => {
    result ??= outcome;
    child.kill('SIGKILL');
  };
  const timer = setTimeout(() => settle(tooLarge(`${seconds} seconds`)), seconds * 1000);
  try {
    // A failure to send means that the child has died, which is told below.
    child.on('message', settle).send(job, () => undefined);
    const [errors] = await Promise.all([child.stderr && text(child.stderr), once(child, 'close')]);
    if (result) return result;
    if (OUT_OF_MEMORY.test(errors ?? '')) return tooLarge(`${megabytes} MB of memory`);
    throw new Error('The quiz file could not be processed.', { cause: errors });
  } finally {
    clearTimeout(timer);
  }
}

/** Jobs run one at a time, which leaves the other cores to the races. */
export class QuizFiles {
  #last: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  readonly #limits: JobLimits;

  constructor(limits: Partial<JobLimits> = {}) {
    this.#limits = { ...LIMITS, ...limits };
  }

  check(bytes: Uint8Array): Promise<Result<Checked>> {
    if (bytes.length <= CHECKED_AT_ONCE_BYTES) return Promise.resolve(checkQuiz(bytes));
    return this.#queue({ type: 'check', bytes });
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
    const result = this.#last.then(() => run<T>(job, this.#limits));
    this.#last = Promise.allSettled([result]).then(() => (this.#jobs -= 1));
    return result;
  }
}
