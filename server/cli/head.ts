import type { Command } from 'commander';

export function addHead(program: Command): void {
  program.command('head', { hidden: true }).action(() => {
    throw new Error('This command is not built yet.');
  });
}
