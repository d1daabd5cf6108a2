import type { Slip } from '../../../shared/games/arithmetic/slips.js';
import type { Sum } from '../../../shared/games/arithmetic/sums.js';
import { formatNumber, t } from '../../text/index.js';
import type { QuestionLook } from '../steps/look.js';
import './arithmetic.css';

export const OPERATIONS = {
  '+': { sign: '+', word: 'plus' },
  '-': { sign: '−', word: 'minus' },
  '*': { sign: '×', word: 'times' },
  '/': { sign: '÷', word: 'over' },
} as const;

export function written({ left, operator, right }: Sum): string {
  return `${formatNumber(left)} ${OPERATIONS[operator].sign} ${formatNumber(right)}`;
}

export const look: QuestionLook<Sum> = {
  Prompt: ({ question }) => <p class="sum">{written(question)}</p>,
  equation: (question, answer) => `${written(question)} = ${answer}`,
  slip: (slip) => t(`arithmetic.${slip as Slip}`),
};
