import { ok, refuse, type Result } from '../../shared/protocol/refusal.js';
import { playerReportOf, reportOf } from '../../shared/reports/room.js';
import { MAX_PRINTED_PLAYERS } from '../../shared/reports/views.js';
import type { Entry, Log } from '../../shared/room/events.js';
import { replay } from '../../shared/room/evolve/room.js';
import { allSheets, totalsSheet } from './sheets.js';

export type Wanted =
  { type: 'report' | 'totals' | 'players' | 'csv' | 'xlsx' } | { type: 'player'; id: string };

export interface Job {
  wanted: Wanted;
  /** A room's log, as stored. */
  commits: string[];
}

const json = (value: unknown): Result<Uint8Array> => ok(Buffer.from(JSON.stringify(value)));

/** The answer as bytes, which cost the main thread nothing to pass on. */
export async function make({ wanted, commits }: Job): Promise<Result<Uint8Array>> {
  const room = replay(commits.flatMap((entries) => JSON.parse(entries) as Entry[]) as Log);
  switch (wanted.type) {
    case 'report':
      return json(reportOf(room));
    case 'totals':
      return json(reportOf(room).players);
    case 'player':
      return room.seats.has(wanted.id)
        ? json(playerReportOf(room, wanted.id))
        : refuse('invalid', 'This room has no such player.', 'no-player');
    case 'players':
      return room.seats.size <= MAX_PRINTED_PLAYERS
        ? json({ players: [...room.seats.keys()].map((id) => playerReportOf(room, id)) })
        : refuse('invalid', `Above ${MAX_PRINTED_PLAYERS} players, ask for one at a time.`);
    case 'csv':
      return ok((await import('./files.js')).csvOf(totalsSheet(reportOf(room))));
    case 'xlsx':
      return ok(await (await import('./files.js')).xlsxOf(allSheets(room)));
  }
}
