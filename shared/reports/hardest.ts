import type { QuestionReport } from './views.js';

const PRACTISED = 5;

/** By points lost, not by share: one player's miss does not outweigh twenty of thirty. */
const lost = ({ share, first, second, close, missed }: QuestionReport): number =>
  (1 - (share ?? 1)) * (first + second + close + missed);

export const hardestFirst = (questions: QuestionReport[]): QuestionReport[] =>
  [...questions].sort((a, b) => lost(b) - lost(a));

/** The steps worth asking again, in the order in which they were asked. */
export function mostMissed(questions: QuestionReport[]): number[] {
  return hardestFirst(questions)
    .filter((question) => !question.voided && lost(question) > 0)
    .slice(0, PRACTISED)
    .map(({ step }) => step)
    .sort((a, b) => a - b);
}
