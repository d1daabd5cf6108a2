import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { nanoid } from 'nanoid';
import { DATABASE_FILE } from './sqlite.js';

/** A backup holds pupils' names, so only its owner may read it. */
const NEW_AND_PRIVATE = { flag: 'wx', mode: 0o600 };

function snapshot(source: string, target: string): void {
  const database = new DatabaseSync(source, { readOnly: true, timeout: 10_000 });
  try {
    database.exec('select 1 from rooms limit 1; pragma synchronous = full');
    // One read transaction: it sees a single moment, and holds up no commit of the server.
    database.prepare('vacuum into ?').run(target);
  } finally {
    database.close();
  }
}

/** Copies a data folder's database to a new file, which appears only once it is whole. */
export function backUp(folder: string, target: string): void {
  const source = join(folder, DATABASE_FILE);
  if (!existsSync(source)) {
    throw new Error(`There is no classrace data in ${folder}. Name its folder with --data.`);
  }
  if (existsSync(target)) throw new Error(`${target} already exists. Choose a new file name.`);
  const partial = `${target}.${nanoid(6)}.partial`;
  try {
    writeFileSync(partial, '', NEW_AND_PRIVATE);
    snapshot(source, partial);
    // Renaming would replace a file that has appeared meanwhile.
    writeFileSync(target, '', NEW_AND_PRIVATE);
    renameSync(partial, target);
  } catch (cause) {
    if (existsSync(partial)) rmSync(partial);
    throw new Error(`${source} was not copied to ${target} (${(cause as Error).message}).`, {
      cause,
    });
  }
}
