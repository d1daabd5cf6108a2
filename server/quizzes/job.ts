/** The process that `QuizFiles` starts for one job. It loads only the libraries that job needs. */
import { once } from 'node:events';
import type {
  Exported,
  ExportFormat,
  Imported,
  ImportOptions,
} from '../../shared/quiz/imported.js';
import { ok, type Result } from '../../shared/protocol/refusal.js';
import type { Quiz } from '../../shared/quiz/schema.js';

export type Job =
  | { type: 'read'; bytes: Uint8Array; options: ImportOptions }
  | { type: 'write'; quiz: Quiz; format: ExportFormat };

async function run(job: Job): Promise<Result<Imported | Exported>> {
  if (job.type === 'read') return (await import('./read.js')).readQuiz(job.bytes, job.options);
  return ok(await (await import('./write.js')).writeQuiz(job.quiz, job.format));
}

const [job] = (await once(process, 'message')) as [Job];
process.send?.(await run(job));
