/** What stands between a GIFT question's braces. */
import { MAX_ACCEPTED } from '../../../../shared/quiz/limits.js';
import { textOf, typedAnswer, type Formatted } from '../moodle-text.js';
import { readRange } from '../ranges.js';
import { BadQuestion, trueOrFalse, unplayable, type Answers, type Report } from '../source.js';
import { cut, masked, unescaped } from './escapes.js';

interface Answer {
  mark: string;
  /** In percent. */
  credit: number;
  /** Still escaped, without its weight and feedback. */
  text: string;
}

const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/;
const WEIGHT = /^\s*%(-?\d+(?:[.,]\d+)?)%/;
const ANY_MARK = /~=|[=~]/g;
const LINE_MARK = /^[^\S\n]*[=~]/gm;
/** With an answer on each line, the sign in `~x = 2` or `~x=2` is part of the text. */
const SPACED_MARK = /^[^\S\n]*(?:~=|[=~])|(?<=[^\s=~] )[=~](?=[^\s=~])/gm;

export function formatted(text: string, inherited: string): Formatted {
  const format = FORMAT.exec(text)?.[1] ?? inherited;
  return { text: unescaped(text.replace(FORMAT, '')), format };
}

function answerOf(mark: string, written: string): Answer {
  const weight = WEIGHT.exec(written)?.[1]?.replace(',', '.');
  const credit = Number(weight ?? (mark.includes('=') ? 100 : 0));
  return { mark, credit, text: cut(written.replace(WEIGHT, ''), '#')[0].trim() };
}

function answersIn(body: string): Answer[] {
  const bare = masked(body);
  const lined = (bare.match(LINE_MARK)?.length ?? 0) > 1;
  const answers: Answer[] = [];
  let [mark, start] = ['=', 0];
  const add = (end: number): void => {
    const written = body.slice(start, end);
    if (start > 0 || written.trim() !== '') answers.push(answerOf(mark, written));
    if (answers.length > MAX_ACCEPTED) {
      throw new BadQuestion(`Too many answers: the limit is ${MAX_ACCEPTED}.`);
    }
  };
  for (const { 0: found, index } of bare.matchAll(lined ? SPACED_MARK : ANY_MARK)) {
    add(index);
    [mark, start] = [found.trim(), index + found.length];
  }
  add(body.length);
  return answers;
}

const isRight = ({ credit }: Answer): boolean => credit > 99.9;

/** `kind` is from a comment that our own export writes where GIFT cannot say it. */
export function readAnswers(
  body: string,
  { format, kind }: { format: string; kind: string | undefined },
  report: Report,
): Answers {
  if (body === '') throw unplayable('essay');
  if (body.startsWith('#')) {
    const right = answersIn(body.slice(1)).filter(isRight);
    return { kind: 'number', accept: right.map(({ text }) => readRange(unescaped(text))) };
  }
  const truth = /^(?:(T|TRUE)|F|FALSE)\s*(?:#|$)/i.exec(body);
  if (truth) return { kind: 'choice', options: trueOrFalse(truth[1] !== undefined) };

  const answers = answersIn(body);
  const shown = (text: string): string => textOf(formatted(text, format), report);
  if (answers.some(({ mark }) => mark.startsWith('~'))) {
    const multi = answers.every(({ mark }) => mark === '~');
    const options = answers
      .filter((answer) => answer.text !== '' || answer.credit > 0)
      .map((answer) => ({
        text: shown(answer.text),
        correct: multi ? answer.credit > 0 : isRight(answer),
      }));
    return { kind: multi ? 'multi' : 'choice', options };
  }
  if (kind === 'order') {
    return { kind, items: answers.map(({ text }) => unescaped(cut(text, '->')[1]).trim()) };
  }
  if (kind !== 'text' && answers.some(({ text }) => text.includes('->'))) {
    throw unplayable('matching');
  }
  const typed = answers.filter(isRight).map(({ text }) => formatted(text, format).text.trim());
  return { kind: 'text', accept: typed.map((text) => typedAnswer(text, report)) };
}
