import type { Command } from 'commander';

export function addImport(program: Command): void {
  program.command('import', { hidden: true }).action(() => {
    throw new Error('This command is not built yet.');
  });
}
