import { once } from 'node:events';
import type { Command } from 'commander';

const USAGE = 'classrace head [-N] FILE';

export function addHead(program: Command): void {
  program
    .command('head')
    .description('Print the first lines of a file.')
    .usage('[-N] FILE')
    .argument('[FILE...]')
    .option('-n, --lines <count>', 'how many lines; -20 is short for -n 20', '10')
    // A count such as -20 is no option that could be declared, so it arrives among the arguments.
    .allowUnknownOption()
    .action(async (words: string[], { lines }: { lines: string }) => {
      const counts = words.filter((word) => word.startsWith('-')).map((word) => word.slice(1));
      const unfit = [lines, ...counts].find((count) => !/^\d+$/.test(count));
      if (unfit !== undefined) {
        throw new Error(`The count of lines must be a whole number, not "${unfit}".`);
      }
      const [file, another] = words.filter((word) => !word.startsWith('-'));
      if (file === undefined) throw new Error(`Name the file to print: ${USAGE}`);
      if (another !== undefined) throw new Error(`Name only one file: ${USAGE}`);

      const { firstLines } = await import('../terminal/head.js');
      for await (const bytes of firstLines(file, Number(counts.at(-1) ?? lines))) {
        if (!process.stdout.write(bytes)) await once(process.stdout, 'drain');
      }
    });
}
