import type { AskedQuestion } from '../../../shared/games/quiz/game.js';
import { t } from '../../text/index.js';
import { stepsScreen } from '../steps/screen.js';
import { AnswerBars, CommonAnswers } from '../steps/spread.js';
import { Fitted } from './fitted.js';
import { look } from './look.js';
import { unmarked } from './markup.js';
import { OptionLabel } from './option.js';
import './screen.css';

const steps = stepsScreen<AskedQuestion>({
  ...look,
  brief: ({ prompt }) => unmarked(prompt),

  Options: ({ question: { kind, options } }) => (
    <>
      <p class="quiz-task muted">{t(`quiz.${kind}`)}</p>
      {options && (
        <ul class="quiz-tiles plain">
          {options.map((option) => (
            <li key={option.id} class="quiz-option">
              <OptionLabel option={option} />
            </li>
          ))}
        </ul>
      )}
    </>
  ),

  Spread({ debrief }) {
    const { question, solution, answers } = debrief;
    if (question?.kind !== 'choice') {
      // What pupils typed is never read as maths or code.
      const Text = question?.options && look.Text;
      return <CommonAnswers look={{ ...look, Text }} debrief={debrief} />;
    }
    const bars = question.options?.map((option) => ({
      label: <OptionLabel option={option} />,
      right: solution?.ids?.includes(option.id) ?? false,
      count: answers.find(({ given }) => given === option.id)?.count ?? 0,
    }));
    return <AnswerBars answers={bars ?? []} />;
  },
});

/** A teacher's text may be of any length, so everything that shows it is fitted to the screen. */
export default {
  ...steps,
  Question: (props) => <Fitted>{steps.Question?.(props)}</Fitted>,
  Reveal: (props) => <Fitted>{steps.Reveal?.(props)}</Fitted>,
  Review: (props) => <Fitted>{steps.Review(props)}</Fitted>,
  slides: (debrief, voided) =>
    steps
      .slides(debrief, voided)
      .map((slide) => ({ ...slide, body: <Fitted>{slide.body}</Fitted> })),
} satisfies typeof steps;
