import { Migrator, type Kysely, type Migration } from 'kysely';
import * as teachers from './migrations/001-teachers.js';
import * as rooms from './migrations/002-rooms.js';
import * as quizzes from './migrations/003-quizzes.js';
import * as classes from './migrations/004-classes.js';
import * as nodes from './migrations/005-nodes.js';

/** A migration that has been released never changes. */
const MIGRATIONS: Record<string, Migration> = {
  '001-teachers': teachers,
  '002-rooms': rooms,
  '003-quizzes': quizzes,
  '004-classes': classes,
  '005-nodes': nodes,
};

export async function migrate(sql: Kysely<object>): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db: sql, provider }).migrateToLatest();
  if (error === undefined) return;
  const { message } = error as Error;
  throw new Error(
    /previously executed migration .* is missing/.test(message)
      ? 'This data was written by a newer classrace. Upgrade classrace to open it.'
      : `The database could not be prepared (${message}).`,
    { cause: error },
  );
}
