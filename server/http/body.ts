import { promisify } from 'node:util';
import { json, type Request, type Response } from 'express';
import type { ZodType } from 'zod';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol/limits.js';
import { parse } from '../../shared/protocol/parse.js';
import { orThrow } from './errors.js';

// Any content type is read as JSON, so that a plain `curl -d` works. Origin guards against forms.
const readJson = promisify<Request, Response>(json({ limit: MAX_MESSAGE_BYTES, type: () => true }));

/** Reads and checks a JSON body. A route calls it only once it knows who is asking. */
export async function bodyOf<T>(
  schema: ZodType<T>,
  request: Request,
  response: Response,
): Promise<T> {
  await readJson(request, response);
  return orThrow(parse(schema, request.body ?? {}));
}
