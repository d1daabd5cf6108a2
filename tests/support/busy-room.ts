import { setTimeout as sleep } from 'node:timers/promises';
import type { Player, PlayerOptions } from '../../client/connection/types.js';
import { answerSum } from './play.js';
import type { siteAt } from './site.js';

interface Options {
  size: number;
  /** Between one move and the next. A player has 400 to make. */
  paceMs: number;
  /** The players take these in turn. */
  ways: PlayerOptions['transports'][];
}

/** A room whose players keep moving, and keep their own count of what was acknowledged. */
export async function busyRoom(site: ReturnType<typeof siteAt>, { size, paceMs, ways }: Options) {
  const room = await site.openRoom();
  const players = await Promise.all(
    Array.from({ length: size }, (_, index) =>
      room.join(`Pupil ${index}`, { transports: ways[index % ways.length] }),
    ),
  );
  await room.start('arithmetic', { settings: { questions: 200 }, seconds: 3600 });
  let isOver = false;

  async function play(player: Player<any>) {
    const told = { id: player.view!.me!.id, moves: 0, points: 0, refusals: [] as string[] };
    await sleep(Math.random() * paceMs);
    while (!isOver && !player.ending && told.refusals.length === 0) {
      const ack = await answerSum(player, told.moves % 2 === 0 ? 1 : 0);
      if (ack.ok) {
        told.moves++;
        told.points += ack.outcome.points;
      } else told.refusals.push(ack.error.code);
      await sleep(paceMs);
    }
    return told;
  }

  const playing = Promise.all(players.map(play));
  return {
    ...room,
    players,
    /** Resolves once each has had a move accepted that was sent after this call. */
    async everybodyMoves() {
      await Promise.all(
        players.map((player) => {
          // The next may be in flight already.
          const seq = player.view!.me!.seq + 2;
          return player.until(({ me }) => me!.seq >= seq);
        }),
      );
    },
    /** Waits for the moves in flight, and returns what each player was told. */
    stopMoving() {
      isOver = true;
      return playing;
    },
  };
}

export type BusyRoom = Awaited<ReturnType<typeof busyRoom>>;
