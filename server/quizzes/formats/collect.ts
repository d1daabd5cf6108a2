/** Keeps a file's playable questions, and lists the rest with their place and reason. */
import type { ZodType } from 'zod';
import { MAX_TITLE_CHARACTERS } from '../../../shared/protocol/limits.js';
import type { Imported, Skipped } from '../../../shared/quiz/imported.js';
import { MAX_QUESTIONS, MAX_SKIPPED } from '../../../shared/quiz/limits.js';
import { questionSchema, type Question } from '../../../shared/quiz/schema.js';
import { BadFile, BadQuestion, type Entry, type Source } from './source.js';

/** Throws `BadQuestion` with the first thing that is wrong. */
export function checked<T>(schema: ZodType<T>, input: unknown): T {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const [{ path, message } = { path: [], message: error.message }] = error.issues;
  // The schema's own sentences name their subject; Zod's stock phrases do not.
  if (message.endsWith('.')) throw new BadQuestion(message);
  throw new BadQuestion(path.length > 0 ? `${path.join('.')}: ${message}.` : `${message}.`);
}

function readEntry({ read }: Entry): { question?: Question; reasons: string[] } {
  const reasons = new Set<string>();
  try {
    const draft = read((reason) => reasons.add(reason));
    const question = checked(questionSchema, draft);
    if (question.seconds === undefined) delete question.seconds;
    if (!question.explanation) delete question.explanation;
    if (!question.image) delete question.image;
    return { question, reasons: [...reasons] };
  } catch (error) {
    if (error instanceof BadQuestion) return { reasons: [[error.message, ...reasons].join(' ')] };
    throw error;
  }
}

function noQuestions(skipped: Skipped[]): BadFile {
  const causes = skipped.slice(0, 3).map(({ where, reason }) => ` At ${where}: ${reason}`);
  return new BadFile('no-questions', `The file holds no playable question.${causes.join('')}`);
}

function titleOf(own = '', fileName = ''): string {
  const title = own.trim() || fileName.replace(/(\.[a-z]{2,5}){1,2}$/i, '').trim();
  return title.slice(0, MAX_TITLE_CHARACTERS) || 'Imported quiz';
}

export function collect({ format, title, entries }: Source, fileName?: string): Imported {
  const questions: Question[] = [];
  const skipped: Skipped[] = [];
  for (const entry of entries) {
    const { question, reasons } = readEntry(entry);
    if (question) questions.push(question);
    for (const reason of reasons) skipped.push({ where: entry.where, reason });
    if (questions.length > MAX_QUESTIONS) {
      throw new BadFile('too-large', 'The file holds more than the limit of 2,000 questions.');
    }
    if (skipped.length > MAX_SKIPPED) {
      throw new BadFile(
        'too-large',
        'The file has more than the limit of 10,000 unreadable parts.',
      );
    }
  }
  if (questions.length === 0) throw noQuestions(skipped);
  return { quiz: { format: 1, title: titleOf(title, fileName), questions }, skipped, format };
}
