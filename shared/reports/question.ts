import type { Steps } from '../games/game.js';
import type { StepReview } from '../games/steps/types.js';
import type { Round } from '../room/state.js';
import { shareOf } from './share.js';
import type { Mark, QuestionReport } from './views.js';

const MOST_WRONG_ANSWERS = 40;

export function markOf({ result, points }: StepReview<unknown>): Mark {
  return result === 'missed' && points > 0 ? 'close' : result;
}

function wrongAnswers(reviews: StepReview<unknown>[], same: boolean): QuestionReport['wrong'] {
  const answers = new Map<string, QuestionReport['wrong'][number]>();
  for (const { right, given, text, slip } of reviews.flatMap(({ tries }) => tries)) {
    // Answers to different questions can be compared only by their slip.
    const kind = same ? given : slip;
    if (right || kind === undefined) continue;
    const count = (answers.get(kind)?.count ?? 0) + 1;
    answers.set(kind, { ...(same ? { given, text } : { given: '', text: '' }), slip, count });
  }
  return [...answers.values()].sort((a, b) => b.count - a.count).slice(0, MOST_WRONG_ANSWERS);
}

/** `reviews` holds every player's tries at this step. */
export function questionReport(
  { game, puzzle, options, voidSteps }: Round,
  steps: Steps,
  step: number,
  reviews: StepReview<unknown>[],
): QuestionReport {
  const same = options.puzzles === 'same';
  const counts = { first: 0, second: 0, close: 0, missed: 0, unanswered: 0 };
  for (const review of reviews) counts[markOf(review)]++;
  const points = reviews.reduce((sum, review) => sum + review.points, 0);
  const wrong = wrongAnswers(reviews, same);
  const { question, solution } = steps.review({ puzzle, progress: game.begin(puzzle) }, step);
  return {
    step,
    question: same ? question : null,
    solution: same ? solution : null,
    wording: same ? steps.wording(puzzle, step) : '',
    voided: voidSteps.has(step),
    ...counts,
    share: shareOf(points, game.fullPoints * (reviews.length - counts.unanswered)),
    wrong,
    mendable: same && wrong.slice(0, 1).some(({ given }) => steps.accept(puzzle, step, given).ok),
  };
}
