import type { Sum } from '../../../shared/games/arithmetic/sums.js';
import { t } from '../../text/index.js';
import { AnswerField } from '../../ui/answer-field.js';
import { Verdict } from '../../ui/verdict.js';
import { stepsPhone } from '../steps/phone.js';
import { look, OPERATIONS } from './look.js';

export default stepsPhone<Sum>({
  ...look,
  Intro: () => (
    <Verdict icon="flag" headline={t('arithmetic.twoTries')}>
      <p>{t('arithmetic.scoring')}</p>
    </Verdict>
  ),
  Answer: ({ onAnswer }) => (
    <AnswerField label={t('answer.label')} keypad="whole" onAnswer={onAnswer} />
  ),
  spoken: ({ left, operator, right }) =>
    t(`arithmetic.${OPERATIONS[operator].word}`, { left, right }),
});
