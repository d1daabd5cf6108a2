import type { Quiz } from '../../../shared/quiz/schema.js';
import { right, wrong } from './options.js';

export const fractions: Quiz = {
  format: 1,
  title: 'Fractions warm-up',
  questions: [
    {
      kind: 'choice',
      prompt: 'What is $\\frac12 + \\frac13$?',
      options: [wrong('$\\frac25$'), right('$\\frac56$'), wrong('$\\frac16$'), wrong('$\\frac26$')],
      explanation: 'Write both in sixths: $\\frac36 + \\frac26 = \\frac56$.',
    },
    {
      kind: 'number',
      prompt: 'What is $\\frac38$ of 56?',
      accept: [{ min: 21, max: 21 }],
      explanation: 'One eighth of 56 is 7, and there are three of them.',
    },
    {
      kind: 'multi',
      prompt: 'Which of these equal $\\frac34$?',
      options: [right('75%'), wrong('3.4'), right('$\\frac{9}{12}$'), wrong('$\\frac45$')],
      explanation:
        'Multiplying top and bottom by the same number keeps the value. Adding does not.',
    },
    {
      kind: 'order',
      prompt: 'Put these in order, smallest first.',
      items: ['$\\frac14$', '0.3', '$\\frac13$', '40%'],
      explanation: 'As decimals they are 0.25, 0.3, 0.333… and 0.4.',
    },
    {
      kind: 'number',
      prompt: 'A game costs $40, and then $30 in a sale. By what percentage did its price fall?',
      accept: [{ min: 25, max: 25 }],
      explanation: 'It fell by 10 out of 40, which is a quarter.',
    },
  ],
};
