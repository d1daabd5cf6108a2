import type { Player } from '../../client/connection/types.js';
import { solve } from '../../shared/games/arithmetic/sums.js';

export const racing = (player: Player<any>) => player.until((view) => view.phase === 'racing');

/** Halves until the number is found, and returns it. */
export async function findNumber(player: Player<any>): Promise<number> {
  await racing(player);
  for (;;) {
    const { low, high } = player.view!.me!.play;
    const guess = Math.floor((low + high) / 2);
    const ack = await player.move({ guess });
    if (!ack.ok) throw new Error(ack.error.message);
    if (ack.outcome.verdict === 'correct') return guess;
  }
}

/** Answers the sum on show, `offBy` away from right. */
export async function answerSum(player: Player<any>, offBy = 0): Promise<any> {
  const { me } = await player.until((view) => Boolean(view.me?.play?.question));
  const { question } = me!.play;
  return player.move({ step: question.step, answer: String(solve(question) + offBy) });
}
