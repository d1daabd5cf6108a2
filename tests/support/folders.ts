import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new, empty folder. Under Jest it is inside one that is removed after the run. */
export function newFolder(): string {
  return mkdtempSync(join(process.env.CLASSRACE_TEST_FOLDER ?? tmpdir(), 'classrace-'));
}
