import type { Bot } from '../../shared/games/bot.js';
import { strategies } from '../../shared/games/bots.js';
import type { View } from '../../shared/protocol/views.js';
import type { Random } from '../../shared/random.js';
import type { Player } from './types.js';

/** Resolves when `isOver` holds after a change or the connection ends, and after `ms` at most. */
export function waitFor(player: Player, isOver: () => boolean, ms?: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = ms === undefined ? undefined : setTimeout(finish, ms);
    const unsubscribe = player.subscribe(() => {
      if (player.ending || isOver()) finish();
    });
    function finish(): void {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    }
  });
}

/** A move that was thought out for one moment is not made in another. */
function momentOf(view: View | null): string {
  return [view?.round, view?.phase, view?.step?.index, view?.step?.state].join();
}

/** Plays a seat in every round, until its connection ends. */
export async function playSeat(
  player: Player,
  skill: number,
  speed: number,
  random: Random,
): Promise<void> {
  let current: { round: number; bot: Bot } | undefined;

  function turnAt({ phase, round, game, puzzle, me }: View): ReturnType<Bot['turn']> {
    if (phase !== 'racing' || !game || !me?.play || me.finished) return null;
    if (current?.round !== round) {
      current = { round, bot: strategies[game].begin(puzzle, skill, random) };
    }
    return current.bot.turn(me.play);
  }

  while (!player.ending) {
    const { view } = player;
    const turn = view && turnAt(view);
    if (!turn) {
      await waitFor(player, () => player.view !== view);
      continue;
    }
    const hasPassed = (): boolean => !!player.ending || momentOf(player.view) !== momentOf(view);
    await waitFor(player, hasPassed, turn.thinkMs / speed);
    if (!hasPassed()) await player.move(turn.move);
  }
}
