import type { Quiz } from '../../../shared/quiz/schema.js';
import { right, wrong } from './options.js';

export const python: Quiz = {
  format: 1,
  title: 'Reading Python',
  questions: [
    {
      kind: 'number',
      prompt:
        'What does this print?\n```python\ntotal = 0\nfor n in range(4):\n    total += n\nprint(total)\n```',
      accept: [{ min: 6, max: 6 }],
      explanation: '`range(4)` gives 0, 1, 2 and 3. It stops before 4.',
    },
    {
      kind: 'choice',
      prompt: 'What is the value of `"3" * 2`?',
      options: [wrong('`6`'), right('`"33"`'), wrong('`"6"`'), wrong('It is an error')],
      explanation: 'Multiplying a string repeats it.',
    },
    {
      kind: 'multi',
      prompt: 'With `a = 2` and `b = 5`, which of these are true?',
      options: [right('`a < b`'), right('`b // a == 2`'), wrong('`b % a == 0`'), wrong('`a == b`')],
      explanation: '5 divided by 2 is 2 (`//`), with 1 left over (`%`).',
    },
    {
      kind: 'text',
      prompt: 'Which keyword begins the definition of a function?',
      accept: ['def'],
      explanation: 'It is short for “define”, as in `def greet(name):`.',
    },
    {
      kind: 'order',
      prompt: 'Order these lines so that the program prints 7.',
      items: ['`x = 3`', '`x = x * 2`', '`x = x + 1`', '`print(x)`'],
      explanation: 'Adding before doubling would print 8.',
    },
  ],
};
