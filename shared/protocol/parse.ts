import type { ZodType } from 'zod';
import { ok, refuse, type Result } from './refusal.js';

/** Checks input from outside. The refusal names the first field that is wrong. */
export function parse<T>(schema: ZodType<T>, input: unknown): Result<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  const [{ path, message } = { path: [], message: 'Invalid input' }] = parsed.error.issues;
  return refuse('invalid', path.length > 0 ? `${path.join('.')}: ${message}` : message);
}
