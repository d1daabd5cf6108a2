import { program } from 'commander';
import { wholeNumber } from '../../server/cli/whole-number.js';
import { simulate } from './simulate.js';

const whole = wholeNumber('A seed or a count', 1, 2 ** 31);
const { from, seeds, trace } = program
  .name('npm run simulate --')
  .option('--seeds <count>', 'how many seeds to run', whole, 1000)
  .option('--from <seed>', 'the first seed', whole, 1)
  .option('--trace <seed>', 'run one seed, and print every message and fault', whole)
  .parse()
  .opts();

const [first, count] = trace === undefined ? [from, seeds] : [trace, 1];
const totals: Record<string, number> = {};
const startedAt = performance.now();
let failed = 0;

for (let done = 1; done <= count; done++) {
  const seed = first + done - 1;
  try {
    const tally = await simulate(seed, trace === undefined ? undefined : console.log);
    for (const [what, times] of Object.entries(tally)) totals[what] = (totals[what] ?? 0) + times;
  } catch (error: any) {
    failed++;
    console.log(`Seed ${seed} failed. ${error.rule ? error.message : error.stack}`);
  }
  if (done % 250 === 0) console.log(`${done} of ${count} seeds`);
}

console.table(Object.fromEntries(Object.entries(totals).sort()));
const seconds = Math.round((performance.now() - startedAt) / 1000);
console.log(`${count - failed} of ${count} seeds passed, in ${seconds} s.`);
process.exitCode = failed > 0 ? 1 : 0;
