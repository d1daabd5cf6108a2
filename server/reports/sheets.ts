/** A room's results as tables, the first row of each being its header. */
import type { Row } from '../../shared/protocol/views.js';
import { reportOf } from '../../shared/reports/room.js';
import { stepsOf, tookPart } from '../../shared/reports/round.js';
import type { Report, RoundReport } from '../../shared/reports/views.js';
import { known, type Room, type Round } from '../../shared/room/state.js';

export type Cell = string | number | null;

export interface Sheet {
  name: string;
  rows: Cell[][];
}

type Column<Item> = [header: string, cell: (item: Item) => Cell | undefined];

const TEAMS = ['Stars', 'Drops', 'Bolts', 'Peaks', 'Hearts', 'Moons', 'Diamonds', 'Crowns'];
const LISTED_WRONG_ANSWERS = 5;

const percent = (share?: number | null): Cell =>
  typeof share === 'number' ? Math.round(share * 100) : null;
const yes = (is?: boolean): Cell => (is ? 'yes' : null);
/** "firstTry" becomes "first try". */
const inWords = (key: string): string =>
  key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function rowsOf<Item>(items: Item[], columns: Column<Item>[]): Cell[][] {
  return [
    columns.map(([header]) => header),
    ...items.map((item) => columns.map(([, cell]) => cell(item) ?? null)),
  ];
}

const STANDING: Column<Row & { share: number | null }>[] = [
  ['Name', ({ name }) => name],
  ['Rank', ({ rank }) => rank],
  ['Points', ({ points }) => points],
  ['Score %', ({ share }) => percent(share)],
  ['Team', ({ team }) => (team === undefined ? null : TEAMS[team])],
  ['Bot', ({ bot }) => yes(bot)],
];

function roundColumns({ round, game, voided, players }: RoundReport): Column<Row>[] {
  const lines = new Map(players.map((line) => [line.id, line]));
  const facts = new Set(players.flatMap((line) => Object.keys(line.facts)));
  const title = `Round ${round} (${game}${voided ? ', void' : ''})`;
  return [
    [`${title} points`, ({ id }) => lines.get(id)?.points],
    [`${title} score %`, ({ id }) => percent(lines.get(id)?.share)],
    ...[...facts].map((fact): Column<Row> => [
      `${title} ${inWords(fact)}`,
      ({ id }) => lines.get(id)?.facts[fact],
    ]),
  ];
}

/** A line for each player, as a mark book wants it. */
export function totalsSheet({ players, rounds }: Report): Sheet {
  return { name: 'Totals', rows: rowsOf(players, [...STANDING, ...rounds.flatMap(roundColumns)]) };
}

function questionsSheet({ rounds }: Report): Sheet {
  const questions = rounds.flatMap(({ round, voided, questions }) =>
    questions.map((question) => ({ ...question, round, voided: voided || question.voided })),
  );
  const rows = rowsOf(questions, [
    ['Round', ({ round }) => round],
    ['Number', ({ step }) => step + 1],
    ['Question', ({ wording, solution }) => (solution ? wording : 'Each player had their own')],
    ['Right answer', ({ solution }) => solution?.answer],
    ['Score %', ({ share }) => percent(share)],
    ['First try', ({ first }) => first],
    ['Second try', ({ second }) => second],
    ['Close', ({ close }) => close],
    ['Missed', ({ missed }) => missed],
    ['No answer', ({ unanswered }) => unanswered],
    ['Void', ({ voided }) => yes(voided)],
    [
      'Common wrong answers',
      ({ wrong }) =>
        wrong
          .slice(0, LISTED_WRONG_ANSWERS)
          .map(({ text, slip = '', count }) => `${text || slip} (${count})`)
          .join('; '),
    ],
  ]);
  return { name: 'Questions', rows };
}

function answersSheet(round: Round, { players }: RoundReport): Sheet {
  const steps = known(round.game.steps);
  const counts = (step: number): boolean => !round.void && !round.voidSteps.has(step);
  const header = stepsOf(round).flatMap((step) =>
    ['points', 'first try', 'second try'].map(
      (part) => `Q${step + 1} ${part}${counts(step) ? '' : ' (void)'}`,
    ),
  );
  const answers = players.map(({ id }) => {
    const run = known(round.runs.get(id));
    return (tookPart(run) ? stepsOf(round) : []).flatMap((step): Cell[] => {
      const {
        points,
        tries: [first, second],
      } = steps.review(known(run.hand), step);
      return [first && counts(step) ? points : null, first?.text ?? null, second?.text ?? null];
    });
  });
  const right = [header, ...answers];
  const rows = rowsOf(players, STANDING).map((row, index) => [...row, ...(right[index] ?? [])]);
  return { name: `Round ${round.number}`, rows };
}

export function allSheets(room: Room): Sheet[] {
  const report = reportOf(room);
  const asked = report.rounds.filter(({ questions }) => questions.length > 0);
  return [
    totalsSheet(report),
    ...(asked.length > 0 ? [questionsSheet(report)] : []),
    ...asked.map((round) => answersSheet(known(room.rounds[round.round - 1]), round)),
  ];
}
