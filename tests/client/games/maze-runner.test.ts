import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Runner } from '../../../client/games/maze/runner.js';
import { maze } from '../../../shared/games/maze/game.js';
import { DIRECTIONS, START, walk } from '../../../shared/games/maze/grid.js';
import { deal } from '../../shared/games/play.js';

/** A runner whose moves reach the real rules only when the test says so. */
function runnerIn(settings: object, seed = 1) {
  const hand = deal('maze', settings, seed);
  const moves: { steps: string; answer: (ack: any) => void }[] = [];
  const move = ({ steps }) => new Promise<any>((answer) => moves.push({ steps, answer }));
  const runner = new Runner(maze.show(hand.puzzle), hand.view(), { move });
  return {
    hand,
    runner,
    moves,
    run: (steps: string) => [...steps].forEach((step: any) => runner.step(step)),
    /** Answers the move that is under way. `viewFirst` is how it goes after a reconnect. */
    async answer(viewFirst = false) {
      const { steps, answer } = moves.shift()!;
      const outcome = hand.move({ steps });
      expect(outcome).toHaveProperty('verdict');
      if (viewFirst) runner.follow(hand.view());
      answer({ ok: true, outcome, me: { play: hand.view() } });
      await Promise.resolve();
      runner.follow(hand.view());
    },
  };
}

test('however late the answers come, the keys lead where they would with no delay', async () => {
  const keys = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 8 });
  const bursts = fc.array(fc.tuple(keys, fc.boolean()), { minLength: 30, maxLength: 60 });
  const property = fc.asyncProperty(fc.nat(), fc.boolean(), bursts, async (seed, fog, played) => {
    const { hand, runner, moves, run, answer } = runnerIn({ size: 7, fog }, seed);
    const trail = [START];
    for (const [burst, viewFirst] of played) {
      run(burst.join(''));
      for (const key of burst) trail.push(...walk(hand.puzzle.grid, trail.at(-1)!, key));
      expect(moves.length).toBeLessThan(2);
      if (!fog) expect(runner.sight.value.at).toMatchObject(trail.at(-1)!);
      do if (moves.length > 0) await answer(viewFirst);
      while (fog && moves.length > 0);
    }
    while (moves.length > 0) await answer();
    expect(hand.view()).toMatchObject({ ...trail.at(-1), steps: trail.length - 1 });
    expect(runner.sight.value.trail).toMatchObject(trail);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a refusal takes back its steps and those that followed', async () => {
  const { hand, runner, moves, run } = runnerIn({ text: '11111' });
  run('RRR');
  const error = { code: 'wrong-phase', message: 'Paused.' };
  moves.shift()!.answer({ ok: false, error, me: { play: hand.view() } });
  await Promise.resolve();
  expect(runner.sight.value).toMatchObject({ at: START, steps: 0, refusal: error });
  expect(moves).toEqual([]);
});

test('more steps than one move holds go in several', async () => {
  const { hand, moves, run, answer } = runnerIn({ text: '111' });
  run('RL'.repeat(250));
  while (moves.length > 0) await answer();
  expect(hand.view().steps).toBe(500);
});

test('a runner that has left the page sends nothing more', async () => {
  const { runner, moves, run, answer } = runnerIn({ text: '11111' });
  run('RRR');
  runner.stop();
  await answer();
  expect(moves).toEqual([]);
});
