import type { Exported, ExportFormat } from '../../shared/quiz/imported.js';
import type { Quiz } from '../../shared/quiz/schema.js';

export function writeQuiz(quiz: Quiz, format: ExportFormat): Promise<Exported> {
  if (format !== 'json') return Promise.reject(new Error(`Cannot write ${format}.`));
  const bytes = Buffer.from(JSON.stringify(quiz, null, 2));
  return Promise.resolve({
    bytes,
    contentType: 'application/json',
    extension: 'json',
    skipped: [],
  });
}
