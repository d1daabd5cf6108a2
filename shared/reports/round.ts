import type { StepReview } from '../games/steps/types.js';
import { handsOf, known, type Round, type Run } from '../room/state.js';
import { roundRowOf } from '../room/view/rows.js';
import { markOf, questionReport } from './question.js';
import { shareOf } from './share.js';
import type { Mark, QuestionReport, RoundReport } from './views.js';

interface Tally {
  marks: Mark[];
  slips: string[];
}

export const stepsOf = ({ game, puzzle }: Round): number[] => [
  ...Array(game.steps?.count(puzzle) ?? 0).keys(),
];

/** A seat that made no move was not there, as far as a report can tell. */
export const tookPart = ({ scores }: Run): boolean => scores.length > 0;

const repeated = (slips: string[]): string[] => [
  ...new Set(slips.filter((slip, index) => slips.indexOf(slip) < index)),
];

/** A step at a time, so that a school's answers are never all in memory twice. */
function tallyQuestions(round: Round): { questions: QuestionReport[]; tallies: Map<Run, Tally> } {
  const runs = [...round.runs.values()].filter(tookPart);
  const tallies = new Map(runs.map((run): [Run, Tally] => [run, { marks: [], slips: [] }]));
  const questions = stepsOf(round).map((step) => {
    const steps = known(round.game.steps);
    const reviews = [...tallies].map(([{ hand }, { marks, slips }]): StepReview<unknown> => {
      const review = steps.review(known(hand), step);
      marks.push(markOf(review));
      if (!round.voidSteps.has(step))
        slips.push(...new Set(review.tries.flatMap(({ slip }) => slip ?? [])));
      return review;
    });
    return questionReport(round, steps, step, reviews);
  });
  return { questions, tallies };
}

/**
 * A question that is void, or that nobody came to, could earn nothing. While a round runs, nor can
 * what this player has yet to answer, or what waits for a reveal.
 */
function possibleFor(round: Round, run: Run, questions: QuestionReport[]): number {
  const { game, step: open } = round;
  const isOver = round.phase === 'results';
  if (round.void || !tookPart(run)) return 0;
  if (!game.steps) return isOver || (run.finished && !game.holdsPoints) ? game.fullPoints : 0;
  const held = open?.revealedAt === null ? open.index : null;
  const answered = new Set(run.scores.map(({ step }) => step));
  const counted = questions.filter(
    ({ voided, share, step }) =>
      !voided && share !== null && (isOver || (answered.has(step) && step !== held)),
  );
  return game.fullPoints * counted.length;
}

export function roundReport(round: Round): RoundReport {
  const { game } = round;
  const { questions, tallies } = tallyQuestions(round);
  return {
    round: round.number,
    game: round.gameName,
    startedAt: round.date,
    options: round.options,
    running: round.phase !== 'results',
    voided: round.void,
    players: round.ranking.top().map((standing) => {
      const run = known(round.runs.get(standing.seat.id));
      const tally = tallies.get(run);
      const possible = possibleFor(round, run, questions);
      return {
        ...roundRowOf(round, standing),
        played: tookPart(run),
        possible,
        share: shareOf(standing.points, possible),
        facts: tally ? game.facts(known(run.hand)) : {},
        marks: tally?.marks ?? [],
        slips: repeated(tally?.slips ?? []),
      };
    }),
    teams: round.ranking.teams(),
    questions,
    debrief: game.steps ? null : game.debrief(round.puzzle, handsOf(tallies.keys())),
  };
}
