import { ok, refuse, type Result } from '../../protocol/refusal.js';
import { readNumber } from '../../typed-number.js';
import { numberAnswer } from '../steps/number-answer.js';
import type { Answer, Mark } from '../steps/types.js';
import type { QuizKey } from './deal.js';

type OptionsKey = Extract<QuizKey, { options: unknown }>;

/** Ignores letter case, outer and doubled spaces, Unicode form, invisibles and apostrophe style. */
function plainText(typed: string): string {
  return typed
    .replace(/[‘’ʼ`´′]/g, "'")
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export function textsOf({ options }: OptionsKey, ids: string[]): string[] {
  return ids.map((id) => options.find((option) => option.id === id)?.text ?? id);
}

function markOptions(key: OptionsKey, answer: Answer): Result<Mark> {
  const ids = [answer].flat();
  const known = key.options.filter(({ id }) => ids.includes(id)).map(({ id }) => id);
  if (known.length === 0 || known.length !== ids.length) {
    return refuse('invalid', 'Choose from the options shown, each at most once.', 'no-option');
  }
  switch (key.kind) {
    case 'choice':
      if (known.length > 1) return refuse('invalid', 'Choose one option.', 'no-option');
      return ok({ given: known.join(), right: key.right.includes(known.join()) });
    case 'multi':
      return ok({ given: known.join(), right: known.join() === key.right.join() });
    case 'order': {
      if (known.length < key.options.length) {
        return refuse('invalid', 'Put every item in its place.', 'no-option');
      }
      // Compared by text, since a player cannot tell equal items apart.
      const wanted = textsOf(key, key.right);
      const right = textsOf(key, ids).every((text, place) => text === wanted[place]);
      return ok({ given: ids.join(), right });
    }
  }
}

export function mark(key: QuizKey, answer: Answer): Result<Mark> {
  if (key.kind === 'text') {
    const given = typeof answer === 'string' ? plainText(answer) : '';
    if (given === '') return refuse('invalid', 'Type an answer.', 'empty');
    return ok({ given, right: key.accept.some((accepted) => plainText(accepted) === given) });
  }
  if (key.kind === 'number') {
    const given = numberAnswer(answer, readNumber);
    if (!given.ok) return given;
    const right = key.accept.some(({ min, max }) => min <= given.value && given.value <= max);
    return ok({ given: String(given.value), right });
  }
  return markOptions(key, answer);
}

export function accept(key: QuizKey, answer: string): Result<QuizKey> {
  if (key.kind === 'multi' || key.kind === 'order') {
    return refuse(
      'invalid',
      'Only a typed answer or one option can be accepted. Void the question instead.',
    );
  }
  const marked = mark(key, answer);
  if (!marked.ok) return marked;
  const { given, right } = marked.value;
  if (right) return ok(key);
  if (key.kind === 'text') return ok({ ...key, accept: [...key.accept, answer] });
  if (key.kind === 'number') {
    return ok({ ...key, accept: [...key.accept, { min: Number(given), max: Number(given) }] });
  }
  return ok({ ...key, right: [...key.right, given] });
}
