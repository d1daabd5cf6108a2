import { z } from 'zod';
import { ok, refuse, type Result } from '../../shared/protocol/refusal.js';
import { MAX_QUESTIONS } from '../../shared/quiz/limits.js';
import { quizSchema, type Quiz } from '../../shared/quiz/schema.js';

/** `question` counts from 0. */
export type Checked = { quiz: Quiz } | { message: string; question?: number };

// Counted first, or a million faulty questions would each be described.
const counted = z
  .looseObject({})
  .refine(({ questions }) => !Array.isArray(questions) || questions.length <= MAX_QUESTIONS, {
    error: `Too many questions: the limit is ${MAX_QUESTIONS}.`,
  });

function faultOf({ path, message }: Pick<z.core.$ZodIssue, 'path' | 'message'>): Checked {
  const [, question, ...field] = path;
  if (typeof question !== 'number') {
    return { message: path.length > 0 ? `${path.join('.')}: ${message}` : message };
  }
  const place = [`Question ${question + 1}`, field.join('.')].filter(Boolean).join(', ');
  return { message: `${place}: ${message}`, question };
}

/** Holds a request's body to the quiz format. Unlike an import, it leaves nothing out. */
export function checkQuiz(bytes: Uint8Array): Result<Checked> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return refuse('invalid', 'The body is not valid JSON in UTF-8.');
  }
  const parsed = counted.pipe(quizSchema).safeParse(json);
  if (parsed.success) return ok({ quiz: parsed.data });
  return ok(faultOf(parsed.error.issues[0] ?? { path: [], message: parsed.error.message }));
}
