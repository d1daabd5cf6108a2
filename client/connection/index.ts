import type { GameTypes } from '../../shared/games/game.js';
import { endingError } from './link.js';
import { openPlayer } from './roles.js';
import type { Player, PlayerOptions } from './types.js';

export type { Player, PlayerOptions } from './types.js';

/** Once seated, a player waits out any outage. Before that, a wrong address should say so. */
const FIRST_TRIES = 4;

/** Takes a seat in a room. Rejects with an Error whose `code` says why not. */
export async function join<T extends GameTypes = GameTypes>(
  joinUrl: string,
  options: PlayerOptions,
): Promise<Player<T>> {
  const player = openPlayer<T>(joinUrl, options);
  return new Promise((resolve, reject) => {
    const stop = player.subscribe(() => {
      if (!player.view && !player.ending && player.failures < FIRST_TRIES) return;
      stop();
      if (player.view) {
        resolve(player);
        return;
      }
      const message = `Nothing answers at ${joinUrl}. Check the link and the network.`;
      reject(endingError(player.ending ?? player.trouble ?? { code: 'unavailable', message }));
      player.close();
    });
  });
}
