import type { ComponentChild, JSX } from 'preact';
import type { Solution, StepResult } from '../../../shared/games/steps/types.js';
import { t } from '../../text/index.js';
import type { QuestionLook } from './look.js';

export const RESULT_MARKS = {
  first: { tone: 'good', icon: 'check' },
  second: { tone: 'warn', icon: 'again' },
  missed: { tone: 'bad', icon: 'cross' },
  unanswered: { tone: undefined, icon: 'dash' },
} as const satisfies Record<StepResult, object>;

type Writing = Pick<QuestionLook<never>, 'Text'>;

/** An answer or an explanation, as its game writes it. */
export function Written({ look, text }: { look: Writing; text: string }): JSX.Element {
  return <bdi>{look.Text ? <look.Text text={text} /> : text}</bdi>;
}

export function Recap<Asked>(props: {
  look: QuestionLook<Asked>;
  question: Asked;
  withheld?: boolean;
}): ComponentChild {
  const Shown: QuestionLook<Asked>['Recap'] = props.look.Recap ?? props.look.Prompt;
  return <Shown question={props.question} withheld={props.withheld} />;
}

/** Whichever of the right answer and the explanation there is to show. */
export function SolutionLines({
  look,
  answer,
  explanation,
}: { look: Writing } & Partial<Solution>): JSX.Element {
  return (
    <>
      {answer !== undefined && (
        <div>
          {t('steps.answerWas')}{' '}
          <b>
            <Written look={look} text={answer} />
          </b>
        </div>
      )}
      {explanation && (
        <div dir="auto">
          <Written look={look} text={explanation} />
        </div>
      )}
    </>
  );
}
