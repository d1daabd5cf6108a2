/** The thread that `QuizFiles` starts for one job. */
import { parentPort, workerData } from 'node:worker_threads';
import type { Job } from './files.js';

async function run(job: Job): Promise<unknown> {
  if (job.type === 'read') return (await import('./read.js')).readQuiz(job.bytes, job.options);
  const value = await (await import('./write.js')).writeQuiz(job.quiz, job.format);
  return { ok: true, value };
}

parentPort?.postMessage(await run(workerData as Job));
