/** Tells the JSON formats apart, and reads our own. */
import { z } from 'zod';
import { questionSchema, type Question } from '../../../shared/quiz/schema.js';
import { checked } from './collect.js';
import { embedded } from './image.js';
import { readTrivia } from './opentdb.js';
import { readRazzia } from './razzia.js';
import { BadFile, type Entry, type Report, type Source } from './source.js';

const list = z.custom<unknown[]>(Array.isArray).optional().catch(undefined);
const text = z.string().optional().catch(undefined);
const outline = z
  .object({
    format: z.unknown().optional(),
    title: text,
    subject: text,
    questions: list,
    results: list,
  })
  .catch({});
const withImage = z.object({ image: z.object({ src: z.string(), alt: z.string().default('') }) });

export function isJson(source: string): boolean {
  // A deck about programming may open with the card "[]", a tab and its meaning.
  return /^\s*(\{\s*["'}]|\[\s*[{\]])(?!\t\w)/.test(source);
}

function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message)?.[1];
    const line = position && ` at line ${source.slice(0, Number(position)).split('\n').length}`;
    throw new BadFile('unreadable', `The JSON is broken${line ?? ''}: ${message}.`);
  }
}

function readOwn(item: unknown, report: Report): Question {
  const image = withImage.safeParse(item).data?.image;
  const question = image ? { ...(item as object), image: embedded(image, report) } : item;
  return checked(questionSchema, question);
}

function* numbered(items: unknown[], read: typeof readOwn): Generator<Entry> {
  for (const [index, item] of items.entries()) {
    yield { where: `question ${index + 1}`, read: (report) => read(item, report) };
  }
}

export function readJson(source: string): Source {
  const json = parseJson(source);
  const file = outline.parse(Array.isArray(json) ? { questions: json } : json);
  const items = file.questions ?? file.results;
  if (!items) throw new BadFile('unreadable', 'The JSON has no list of "questions" or "results".');
  const has = (field: string): boolean => items.some((item) => field in Object(item));

  if (file.format === undefined && has('correct_answer')) {
    return { format: 'opentdb', entries: numbered(items, readTrivia) };
  }
  if (file.format === undefined && (has('solution') || has('solutions'))) {
    return { format: 'razzia', title: file.subject, entries: numbered(items, readRazzia) };
  }
  if (file.format === undefined && items.length > 0 && !has('kind')) {
    throw new BadFile(
      'unreadable',
      'The JSON is not from classrace, Razzia or the Open Trivia DB.',
    );
  }
  if (file.format !== undefined && file.format !== 1) {
    throw new BadFile('unreadable', 'This release reads quizzes of format 1 only.');
  }
  return { format: 'classrace', title: file.title, entries: numbered(items, readOwn) };
}
