import type { Command } from 'commander';

export function addPlay(program: Command): void {
  program.command('play', { hidden: true }).action(() => {
    throw new Error('This command is not built yet.');
  });
}
