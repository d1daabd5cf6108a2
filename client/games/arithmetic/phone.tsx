import type { Sum } from '../../../shared/games/arithmetic/sums.js';
import { t } from '../../text/index.js';
import { AnswerField } from '../../ui/answer-field.js';
import { stepsPhone } from '../steps/phone.js';
import { look, OPERATIONS } from './look.js';

export default stepsPhone<Sum>({
  ...look,
  Answer: ({ onAnswer }) => (
    <AnswerField label={t('answer.label')} keypad="decimal" onAnswer={onAnswer} />
  ),
  spoken: ({ left, operator, right }) =>
    t(`arithmetic.${OPERATIONS[operator].word}`, { left, right }),
});
