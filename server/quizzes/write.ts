import type { Exported, ExportFormat } from '../../shared/quiz/imported.js';
import type { Quiz } from '../../shared/quiz/schema.js';
import { writeGift } from './formats/gift/write.js';
import { writeCsv, writeXlsx } from './formats/table/write.js';

/** Writes a quiz file, in this process. A server goes through `QuizFiles`. */
export async function writeQuiz(quiz: Quiz, format: ExportFormat): Promise<Exported> {
  switch (format) {
    case 'json': {
      const bytes = Buffer.from(`${JSON.stringify(quiz, null, 2)}\n`);
      return { bytes, contentType: 'application/json', extension: 'json', skipped: [] };
    }
    case 'xlsx':
      return await writeXlsx(quiz);
    case 'csv':
      return writeCsv(quiz);
    case 'gift':
      return writeGift(quiz);
  }
}
