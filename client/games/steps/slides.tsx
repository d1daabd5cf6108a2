import type { StepDebrief } from '../../../shared/games/steps/types.js';
import { t } from '../../text/index.js';
import type { Slide } from '../game.js';
import type { ScreenLook } from './look.js';
import { Overview } from './overview.js';
import { Reveal } from './reveal.js';
import { AnswerBars, type CountedAnswer } from './spread.js';

const ROWS_ON_A_SLIDE = 10;
const MOST_ROWS = 30;
const CLOSER_LOOKS = 5;

const trouble = ({ missed, second }: StepDebrief<unknown>): number => missed + second / 2;

function hardest<Asked>(questions: StepDebrief<Asked>[], count: number): StepDebrief<Asked>[] {
  return [...questions].sort((a, b) => trouble(b) - trouble(a)).slice(0, count);
}

function slipSlides<Asked>(look: ScreenLook<Asked>, questions: StepDebrief<Asked>[]): Slide[] {
  const commonestFirst = questions
    .flatMap(({ question, answers }) => answers.map((answer) => ({ ...answer, question })))
    .sort((a, b) => b.count - a.count);
  const slips = new Map<string, CountedAnswer>();
  for (const { slip, count, question, text } of commonestFirst) {
    const label = slip && look.slip?.(slip);
    if (!label) continue;
    const example = question ? look.equation?.(question, text) : undefined;
    const note = example && t('screen.slipExample', { example });
    const known = slips.get(label) ?? { label, note, right: false, count: 0 };
    slips.set(label, { ...known, count: known.count + count });
  }
  if (slips.size === 0) return [];
  const answers = [...slips.values()].sort((a, b) => b.count - a.count);
  const body = (
    <div class="steps-slips card">
      <AnswerBars answers={answers} say={(count) => t('screen.times', { count })} />
    </div>
  );
  return [{ title: t('screen.slips'), body }];
}

/** All questions at a glance, the slips behind wrong answers, then the hardest one by one. */
export function stepsSlides<Asked>(
  look: ScreenLook<Asked>,
  questions: StepDebrief<Asked>[],
  voided: number[],
): Slide[] {
  const rows = hardest(questions, MOST_ROWS).sort((a, b) => a.step - b.step);
  const overviews = Array.from({ length: Math.ceil(rows.length / ROWS_ON_A_SLIDE) }, (_, page) => {
    const shown = rows.slice(page * ROWS_ON_A_SLIDE, (page + 1) * ROWS_ON_A_SLIDE);
    return {
      title: t(questions.length > MOST_ROWS ? 'screen.hardest' : 'screen.overview'),
      body: <Overview look={look} questions={shown} voided={voided} />,
    };
  });
  const counted = questions.filter(({ step }) => !voided.includes(step));
  const closerLooks = hardest(counted, CLOSER_LOOKS)
    .filter((debrief) => debrief.question && trouble(debrief) > 0)
    .map((debrief) => ({
      title: t('screen.closerLook', { step: debrief.step + 1 }),
      body: <Reveal look={look} debrief={debrief} />,
    }));
  return [...overviews, ...slipSlides(look, counted), ...closerLooks];
}
