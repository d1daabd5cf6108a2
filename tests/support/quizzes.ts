import type { Quiz } from '../../shared/quiz/schema.js';
import type { siteAt } from './site.js';

export const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path fill="teal" d="M.5 2.5h3v-2z"/></svg>';

export const imageOf = (svg: string) => ({
  src: `data:image/svg+xml;base64,${btoa(svg)}`,
  alt: 'A triangle',
});

export const HTML = '<img src=x onerror="throw 1"><b>bold</b>';

const options = (...texts: string[]) =>
  texts.map((text) => ({ text: text.replace(/^!/, ''), correct: text[0] === '!' }));

/** One question of each kind, with every kind of text that could be mistaken for something else. */
export const EVERY_KIND: Quiz = {
  format: 1,
  title: `Mixed ${HTML}`,
  questions: [
    {
      kind: 'choice',
      prompt: `Pens cost $5 and $10. Is a < b, and what is 2*3*4? ${HTML}`,
      options: options('9', '!24', HTML, '$\\frac{1}{2}$'),
      explanation: `Since $6 \\times 4 = 24$. ${HTML}`,
    },
    {
      kind: 'multi',
      prompt: 'Which does this print?\n```python\nfor n in (2, 3):\n    print(n < 3)\n```',
      options: options('!`True`', '`None`', '!`False`'),
    },
    { kind: 'text', prompt: 'ما اسم هذا الشكل؟', accept: ['مثلث'], image: imageOf(SVG) },
    {
      kind: 'number',
      prompt: 'Solve $$4x^2 = 1,\\ x > 0$$',
      accept: [{ min: 0.5, max: 0.5 }],
      seconds: 600,
    },
    { kind: 'order', prompt: 'Smallest first', items: ['bit', 'byte', 'kilobyte'] },
  ],
};

export const numbered = (count: number): Quiz => ({
  format: 1,
  title: 'Counting',
  questions: Array.from({ length: count }, (_, n) => ({
    kind: 'choice',
    prompt: `What follows ${n}?`,
    options: options(`!${n + 1}`, `${n + 2}`, `${n + 3}`, 'Nothing'),
  })),
});

/** Puts a quiz in the first teacher's library, and resolves with its id. */
export async function addQuiz(site: Pick<ReturnType<typeof siteAt>, 'api'>, quiz: Quiz) {
  const { status, body } = await site.api('POST', '/api/quizzes', quiz);
  if (status !== 201) throw new Error(body.error.message);
  return body.id as string;
}
