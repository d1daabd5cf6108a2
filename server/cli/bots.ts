import type { Command } from 'commander';
import { MAX_PLAYERS } from '../../shared/protocol/limits.js';
import { wholeNumber } from './whole-number.js';

const DEFAULT_COUNT = 10;

export function addBots(program: Command): void {
  program
    .command('bots')
    .description('Fill a room with players labelled as bots.')
    .argument('<JOIN_URL>', "the room's join link")
    .option('--count <N>', 'how many', wholeNumber('The count', 1, MAX_PLAYERS), DEFAULT_COUNT)
    .action(async (joinUrl: string, { count }: { count: number }) => {
      const { runBots } = await import('../../client/connection/bots.js');
      const bots = await runBots(joinUrl, count);
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void bots.stop());
      if (bots.shortfall) {
        console.error(`Only ${bots.count} of ${count} bots could join. ${bots.shortfall.message}`);
      }
      const joined = bots.count === 1 ? '1 bot has' : `${bots.count} bots have`;
      console.log(`${joined} joined. Close the room or press Ctrl-C to stop.`);
      await bots.done;
    });
}
