import type { Command } from 'commander';

export function addBots(program: Command): void {
  program.command('bots', { hidden: true }).action(() => {
    throw new Error('This command is not built yet.');
  });
}
