import { z } from 'zod';
import { MAX_QUESTIONS } from '../../quiz/limits.js';
import type { Question } from '../../quiz/schema.js';
import { stepsGame } from '../steps/game.js';
import type { StepsTypes } from '../steps/types.js';
import { dealQuestion, drawn, type Option, type QuizKey } from './deal.js';
import { isFitToShow } from './fit-to-show.js';
import { accept, mark, textsOf } from './mark.js';

const settings = z.strictObject({
  quizId: z.string('Choose a quiz.').regex(/^[\w-]{1,64}$/, 'There is no such quiz.'),
  questions: z.int().min(1).max(MAX_QUESTIONS).optional(),
  maxTries: z.literal([1, 2]).default(2),
  shuffle: z.boolean().default(true),
});

type Settings = z.output<typeof settings>;

export interface AskedQuestion extends Pick<Question, 'kind' | 'prompt' | 'image'> {
  options?: Option[];
}

export type QuizTypes = StepsTypes<Settings, QuizKey, AskedQuestion>;

const SEPARATORS = { choice: ' / ', multi: ' + ', order: ' → ' };
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;

function joined(key: Extract<QuizKey, { options: unknown }>, ids: string[]): string {
  const texts = textsOf(key, ids);
  // A page mirrors the order of right-to-left words, but not an arrow between them.
  const isMirrored = key.kind === 'order' && STARTS_RIGHT_TO_LEFT.test(texts.join());
  return texts.join(isMirrored ? ' ← ' : SEPARATORS[key.kind]);
}

function answerText(key: QuizKey): string {
  if (key.kind === 'text') return key.accept[0] ?? '';
  if (key.kind === 'number') {
    return key.accept.map(({ min, max }) => (min === max ? min : `${min} … ${max}`)).join(' / ');
  }
  return joined(key, key.right);
}

export const quiz = stepsGame<Settings, QuizKey, AskedQuestion>({
  settings,
  quizOf: ({ quizId }) => quizId,

  deal(chosen, random, source) {
    if (!source) throw new TypeError('A quiz round is dealt from a quiz');
    return drawn(source.questions, chosen.questions, random).map((question) =>
      dealQuestion(question, chosen, random),
    );
  },

  ask: (key) => ({
    kind: key.kind,
    prompt: key.prompt,
    ...(key.image && { image: key.image }),
    ...('options' in key && { options: key.options }),
  }),

  wording: (key) => key.prompt,
  tries: (key) => key.tries,
  seconds: (key) => key.seconds ?? null,
  mark,
  accept,
  isFitToShow,

  solution: (key) => ({
    answer: answerText(key),
    ...(key.explanation && { explanation: key.explanation }),
    ...('options' in key && { ids: key.right }),
  }),

  describe: (key, given) => ('options' in key ? joined(key, given.split(',')) : given),
});
