import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { dataFlag } from './serve.js';

interface Flags {
  data: string;
  databaseUrl?: string;
}

async function backup(file: string, { data, databaseUrl }: Flags): Promise<void> {
  if (databaseUrl) {
    throw new Error('This server keeps its data in PostgreSQL. Back that up with pg_dump.');
  }
  const { backUp } = await import('../store/backup.js');
  const target = resolve(file);
  backUp(data, target);
  console.log(`Everything in ${data} is copied to ${target}.`);
}

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('copy all data to one file, even while the server runs')
    .argument('<file>', 'the file to write, which must not exist')
    .addOption(dataFlag())
    .addOption(new Option('--database-url <url>').env('CLASSRACE_DATABASE_URL').hideHelp())
    .action(backup);
}
