import type { Command } from 'commander';

export function addBackup(program: Command): void {
  program.command('backup', { hidden: true }).action(() => {
    throw new Error('This command is not built yet.');
  });
}
