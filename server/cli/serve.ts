import type { Command } from 'commander';

export function addServe(program: Command): void {
  program.command('serve', { hidden: true }).action(() => {
    throw new Error('This command is not built yet.');
  });
}
