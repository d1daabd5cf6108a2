import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { checkDatabaseUrl, databaseFlag, dataFlag } from './serve.js';

interface Flags {
  data: string;
  databaseUrl: string;
}

async function copy({ data, databaseUrl }: Flags): Promise<void> {
  checkDatabaseUrl(databaseUrl);
  const [{ DATABASE_FILE, openSqlite }, { openPostgres }, { migrate }, { copyAll }] =
    await Promise.all([
      import('../store/sqlite.js'),
      import('../store/postgres.js'),
      import('../store/migrate.js'),
      import('../store/copy.js'),
    ]);
  if (!existsSync(join(data, DATABASE_FILE))) {
    throw new Error(`There is no classrace data in ${data}. Name its folder with --data.`);
  }
  // This takes the folder's lock, so no server goes on to write what the copy would miss.
  const from = openSqlite(data);
  try {
    await migrate(from.sql);
    const to = await openPostgres(databaseUrl);
    try {
      await migrate(to.sql);
      const counts = await copyAll(from, to);
      const shown = ['teachers', 'quizzes', 'classes', 'rooms'].map(
        (table) => `${table}: ${counts.get(table) ?? 0}`,
      );
      console.log(`Everything in ${data} is copied to PostgreSQL (${shown.join(', ')}).`);
    } finally {
      await to.close();
    }
  } finally {
    await from.close();
  }
}

export function addCopy(program: Command): void {
  program
    .command('copy')
    .description('copy a data folder into an empty PostgreSQL database')
    .addOption(dataFlag())
    .addOption(databaseFlag().makeOptionMandatory())
    .action(copy);
}
