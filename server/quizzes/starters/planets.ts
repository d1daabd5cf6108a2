import type { Quiz } from '../../../shared/quiz/schema.js';
import { right, wrong } from './options.js';

export const planets: Quiz = {
  format: 1,
  title: 'A tour of the planets',
  questions: [
    {
      kind: 'choice',
      prompt: 'Which planet has the hottest surface?',
      options: [wrong('Mercury'), right('Venus'), wrong('Earth'), wrong('Mars')],
      explanation: 'Mercury is nearer the Sun, but the thick air of Venus traps the heat.',
    },
    {
      kind: 'order',
      prompt: 'Put these in order, nearest to the Sun first.',
      items: ['Mercury', 'Earth', 'Jupiter', 'Neptune'],
      explanation: 'They are the first, third, fifth and eighth planets.',
    },
    {
      kind: 'multi',
      prompt: 'Which of these have rings?',
      options: [right('Saturn'), right('Uranus'), wrong('Mars'), right('Jupiter')],
      explanation: 'All four giant planets have rings, though only Saturn’s are bright.',
    },
    {
      kind: 'text',
      prompt: 'Which force keeps the planets in their orbits?',
      accept: ['gravity', 'gravitation', 'gravitational force', 'the force of gravity'],
      explanation: 'Without the pull of the Sun, each planet would fly off in a straight line.',
    },
    {
      kind: 'number',
      prompt: 'About how many minutes does sunlight take to reach the Earth?',
      accept: [{ min: 8, max: 9 }],
      explanation: 'It crosses 150 million km at 300,000 km a second, which takes 500 seconds.',
    },
  ],
};
