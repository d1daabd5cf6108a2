import { ok, refuse, type Result } from '../../protocol/refusal.js';
import type { TypedNumber } from '../../typed-number.js';
import type { Answer } from './types.js';

/** A typed answer as a number, or the refusal that asks again at no cost. */
export function numberAnswer(answer: Answer, read: (typed: string) => TypedNumber): Result<number> {
  const value = typeof answer === 'string' ? read(answer) : 'unreadable';
  if (value === 'unreadable') return refuse('invalid', 'Type a number.', 'not-a-number');
  if (value === 'ambiguous') {
    const message = 'That comma could mean thousands or decimals. Leave it out, or use a point.';
    return refuse('invalid', message, 'ambiguous-comma');
  }
  return ok(value);
}
