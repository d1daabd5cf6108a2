import type { Imported, ImportOptions } from '../../shared/quiz/imported.js';
import { ok, refuse, type Result } from '../../shared/protocol/refusal.js';
import { quizSchema } from '../../shared/quiz/schema.js';

export async function readQuiz(
  bytes: Uint8Array,
  options: ImportOptions = {},
): Promise<Result<Imported>> {
  try {
    const quiz = quizSchema.parse(await new Response(new Uint8Array(bytes)).json());
    return ok({ quiz, skipped: [], format: 'classrace' });
  } catch {
    return refuse('invalid', `${options.name ?? 'The file'} is not a quiz.`, 'unreadable');
  }
}
