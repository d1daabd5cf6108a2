import type { Command } from 'commander';

export function addCopy(program: Command): void {
  program.command('copy', { hidden: true }).action(() => {
    throw new Error('This command is not built yet.');
  });
}
