import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type * as Jest from '@jest/globals';

/** The first of these programs that is on PATH, or in one of the other folders. */
export function findProgram(names: string[], folders: string[] = []): string | undefined {
  return [...(process.env.PATH ?? '').split(delimiter), ...folders]
    .flatMap((folder) => names.flatMap((name) => [join(folder, name), join(folder, `${name}.exe`)]))
    .find((path) => existsSync(path));
}

/** `describe` for suites that need an outside program. Under CI a missing one fails the suite. */
export function describeWith(program: string | undefined, howToGetIt: string) {
  return (name: string, suite: () => void) => {
    // Not imported, since the benchmark starts these programs too, outside Jest.
    const { describe, test } = globalThis as unknown as typeof Jest;
    if (program) return describe(name, suite);
    if (process.env.CI === 'true') {
      return test(name, () => Promise.reject(new Error(`Cannot run "${name}". ${howToGetIt}`)));
    }
    process.stderr.write(`Skipped "${name}". ${howToGetIt}\n`);
    return describe.skip(name, suite);
  };
}
