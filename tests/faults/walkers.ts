import { expect } from '@jest/globals';
import type { Player } from '../../client/connection/types.js';
import { racing } from '../support/play.js';
import type { ServerProcess } from '../support/process.js';
import { when } from '../support/site.js';

/** A step there and back is always allowed, so one that was counted twice would show. */
export const THERE_AND_BACK = { steps: 'RL' };
export const OPEN_MAZE = { settings: { text: '11111\n'.repeat(5) }, ends: 'host' };

/** A room whose players keep moving, and check at each ack that the server counted as they did. */
export async function walkers(server: ServerProcess, count: number) {
  const room = await server.openRoom();
  const names = Array.from({ length: count }, (_, index) => `Walker ${index}`);
  const players = await Promise.all(names.map((name) => room.join(name)));
  await room.start('maze', OPEN_MAZE);
  const made = new Map(players.map((player) => [player, 0]));
  const state = { isWalking: true, wasDropped: false };

  async function walk(player: Player<any>) {
    await racing(player);
    player.subscribe(() => (state.wasDropped ||= player.status === 'reconnecting'));
    while (state.isWalking) {
      const ack: any = await player.move(THERE_AND_BACK);
      made.set(player, made.get(player)! + 1);
      expect(ack.error ?? ack.outcome.steps).toBe(2 * made.get(player)!);
    }
  }
  const walks = Promise.all(players.map(walk));

  return {
    room,
    players,
    state,
    moves: () => [...made.values()].reduce((sum, moves) => sum + moves),
    /** Resolves once every player has had another move acknowledged. */
    moveOn() {
      const further = players.map((player) => {
        const { seq } = player.view!.me!;
        return when(player, () => player.view!.me!.seq > seq);
      });
      return Promise.race([walks, Promise.all(further)]);
    },
    /** Stops, and checks that the results hold each acknowledged move once. */
    async finish() {
      state.isWalking = false;
      await walks;
      const { players: rows } = (await room.results()).rounds[0];
      expect(Object.fromEntries(rows.map(({ name, steps }: any) => [name, steps]))).toEqual(
        Object.fromEntries(players.map((player, index) => [names[index], 2 * made.get(player)!])),
      );
    },
  };
}
