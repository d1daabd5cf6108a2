import type { Question, Quiz } from './schema.js';

const folded = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether a text holds every word of `search`, whatever their letter case and accents. */
export function matcherOf(search: string): (text: string) => boolean {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return (text) => {
    const plain = folded(text);
    return words.every((word) => plain.includes(word));
  };
}

function answerTexts(question: Question): string[] {
  if ('options' in question) return question.options.map(({ text }) => text);
  if (question.kind === 'order') return question.items;
  return question.kind === 'text' ? question.accept : [];
}

/** The words must meet in one question and the title, or a long quiz would match anything. */
export function mentions({ title, questions }: Quiz, search: string): boolean {
  const matches = matcherOf(search);
  return questions.some((question) =>
    matches([title, question.prompt, question.explanation, ...answerTexts(question)].join('\n')),
  );
}
