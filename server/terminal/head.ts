import { createReadStream } from 'node:fs';
import { unreadable } from './unreadable.js';

const LINE_FEED = 0x0a;

/** A file's bytes up to its `count`th line feed. Nothing is decoded, and the rest is never read. */
export async function* firstLines(file: string, count: number): AsyncGenerator<Buffer> {
  let left = count;
  try {
    for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
      let end = 0;
      while (left > 0 && end < chunk.length) {
        if (chunk[end++] === LINE_FEED) left--;
      }
      yield chunk.subarray(0, end);
      if (left === 0) return;
    }
  } catch (error) {
    throw unreadable(file, error);
  }
}
