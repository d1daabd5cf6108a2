/** A quiz may be 20 MB, so it is never parsed or written out in one go on the main thread. */
import { pipeline, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { raw, type Request, type RequestHandler, type Response } from 'express';
import type { Result } from '../../shared/protocol/refusal.js';
import { MAX_QUIZ_FILE_BYTES } from '../../shared/quiz/limits.js';
import type { Quiz } from '../../shared/quiz/schema.js';
import type { QuizFiles } from '../quizzes/files.js';
import { HttpError, orThrow } from './errors.js';

const readRaw: RequestHandler = raw({ limit: MAX_QUIZ_FILE_BYTES, type: () => true });

/** A route calls this only once it knows who is asking. */
export async function bytesOf(request: Request, response: Response): Promise<Uint8Array> {
  await promisify(readRaw)(request, response);
  return (request.body as Buffer | undefined) ?? new Uint8Array();
}

export function orThrowForFile<T>(result: Result<T>): T {
  if (!result.ok && result.error.reason === 'too-large') {
    throw new HttpError(413, 'too-large', result.error.message);
  }
  return orThrow(result);
}

export async function quizOf(
  files: QuizFiles,
  request: Request,
  response: Response,
): Promise<Quiz> {
  const checked = orThrowForFile(await files.check(await bytesOf(request, response)));
  if ('quiz' in checked) return checked.quiz;
  throw new HttpError(400, 'invalid', checked.message, { question: checked.question });
}

function* jsonOf({ quiz: { questions, ...head }, ...rest }: { quiz: Quiz }): Generator<string> {
  yield JSON.stringify({ ...rest, quiz: { ...head, questions: [] } }).slice(0, -']}}'.length);
  for (const [index, question] of questions.entries()) {
    yield (index > 0 ? ',' : '') + JSON.stringify(question);
  }
  yield ']}}';
}

/** Answers with JSON that holds a quiz, a question at a time. */
export function sendWithQuiz(response: Response, answer: { quiz: Quiz }): void {
  // It can fail only by the client hanging up, and then there is nobody to tell.
  pipeline(Readable.from(jsonOf(answer)), response.type('json'), () => undefined);
}

/** What the store answered about a teacher's quiz, or else 404. */
export function found<T>(answer: T | undefined | false): T {
  if (!answer) throw new HttpError(404, 'no-quiz', 'You have no such quiz.');
  return answer;
}
