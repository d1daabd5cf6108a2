import type { ZodType } from 'zod';
import { ok, refuse, type Result } from './refusal.js';

/** A message may quote the input, and must not be a way to have 16 kB sent back. */
const LONGEST_MESSAGE = 500;

/** Checks input from outside. The refusal names the first field that is wrong. */
export function parse<T>(schema: ZodType<T>, input: unknown): Result<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  const [{ path, message } = { path: [], message: 'Invalid input' }] = parsed.error.issues;
  const told = path.length > 0 ? `${path.join('.')}: ${message}` : message;
  return refuse(
    'invalid',
    told.length > LONGEST_MESSAGE ? `${told.slice(0, LONGEST_MESSAGE)}…` : told,
  );
}
