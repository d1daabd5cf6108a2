import type { JSX } from 'preact';
import type { StepDebrief, StepsTypes } from '../../../shared/games/steps/types.js';
import { t } from '../../text/index.js';
import type { PhoneLook } from './look.js';
import { Recap, Written } from './result.js';
import { StepVerdict } from './verdict.js';

interface Props<Asked> {
  look: PhoneLook<Asked>;
  debrief: StepDebrief<Asked>;
  own: NonNullable<StepsTypes['play']['result']>;
}

/** At the host's pace: how this player did at the step that has been revealed. */
export function Revealed<Asked>({ look, debrief, own }: Props<Asked>): JSX.Element {
  const { question, solution } = debrief;
  const [tried] = own.tries;
  const right = own.result === 'first';
  return (
    <>
      {question && (
        <div class="steps-prompt card">
          <Recap look={look} question={question} />
        </div>
      )}
      <StepVerdict
        key={own.result}
        look={look}
        headline={tried ? undefined : t('steps.unanswered')}
        outcome={{
          verdict: right ? 'correct' : 'wrong',
          points: own.points,
          answer: right ? undefined : solution?.answer,
          explanation: solution?.explanation,
        }}
      >
        {tried && (
          <div>
            {t('steps.youAnswered')} <Written look={look} text={tried.text} />
          </div>
        )}
      </StepVerdict>
    </>
  );
}
