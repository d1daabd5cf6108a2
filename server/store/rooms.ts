import { setImmediate as letRacesRun } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import {
  LOG_FORMAT,
  type Entry,
  type Log,
  type Opened,
  type RoomEvent,
} from '../../shared/room/events.js';
import type { Append, Database, Fence } from './database.js';
import type { NodeTables } from './nodes.js';

type Tables = NodeTables & {
  rooms: {
    id: string;
    teacher_id: string;
    code: string | null;
    title: string;
    created_at: number;
    active_until: number;
    players: number;
    rounds: number;
    owner: string | null;
    epoch: number;
    seq: number;
  };
  commits: { room_id: string; seq: number; format: number; entries: string };
};

/** What is known of a room without reading its log. */
export interface RoomRecord {
  id: string;
  teacherId: string;
  /** Null once the room is closed, which frees the code. */
  code: string | null;
  title: string;
  createdAt: number;
  players: number;
  rounds: number;
  /** Rises with every claim. */
  epoch: number;
}

const RECORD = [
  'id',
  'teacher_id as teacherId',
  'code',
  'title',
  'created_at as createdAt',
  'players',
  'rounds',
  'epoch',
] as const;

const COMMITS_AT_ONCE = 200;

function entriesOf({ format, entries }: { format: number; entries: string }): string {
  if (format > LOG_FORMAT) throw new Error('This room was written by a newer classrace.');
  return entries;
}

export class RoomStore {
  private readonly sql: Kysely<Tables>;

  constructor(private readonly database: Database) {
    this.sql = database.sql.withTables<Tables>();
  }

  /** False when an open room already has this code. */
  create(teacherId: string, event: Opened, date: number, owner?: string): Promise<boolean> {
    const { id, code, title } = event;
    const counts = { players: 0, rounds: 0, epoch: 0, seq: 1 };
    return this.sql.transaction().execute(async (sql) => {
      const created = await sql
        .insertInto('rooms')
        .values({
          id,
          teacher_id: teacherId,
          code,
          title,
          created_at: date,
          active_until: date,
          owner,
          ...counts,
        })
        .onConflict((conflict) => conflict.column('code').doNothing())
        .returning('id')
        .executeTakeFirst();
      if (!created) return false;
      const entries = JSON.stringify([{ at: 0, event }] satisfies Log);
      await sql
        .insertInto('commits')
        .values({ room_id: id, seq: 1, format: LOG_FORMAT, entries })
        .execute();
      return true;
    });
  }

  byId(id: string): Promise<RoomRecord | undefined> {
    return this.sql.selectFrom('rooms').select(RECORD).where('id', '=', id).executeTakeFirst();
  }

  byCode(code: string): Promise<RoomRecord | undefined> {
    return this.sql.selectFrom('rooms').select(RECORD).where('code', '=', code).executeTakeFirst();
  }

  /** Newest first. */
  ofTeacher(teacherId: string): Promise<RoomRecord[]> {
    return this.sql
      .selectFrom('rooms')
      .select(RECORD)
      .where('teacher_id', '=', teacherId)
      .orderBy('created_at', 'desc')
      .execute();
  }

  /**
   * Raises the room's epoch, so that nobody who held it before can append.
   * Fails while the room belongs to another node whose lease holds.
   */
  async claim(roomId: string, owner: string): Promise<Fence | undefined> {
    const others = this.sql
      .selectFrom('nodes')
      .select('nodes.id')
      .where('nodes.id', '!=', owner)
      .where('lease_until', '>', this.database.now());
    const claimed = await this.sql
      .updateTable('rooms')
      .set((row) => ({ owner, epoch: row('epoch', '+', 1) }))
      .where('id', '=', roomId)
      .where((row) => row('owner', 'is', null).or('owner', 'not in', others))
      .returning(['epoch', 'seq'])
      .executeTakeFirst();
    return claimed && { roomId, owner, epoch: claimed.epoch, seq: claimed.seq };
  }

  /** Those of the rooms that still exist, and that no other node has claimed. */
  async ownedBy(owner: string, roomIds: string[]): Promise<string[]> {
    if (roomIds.length === 0) return [];
    const owned = await this.sql
      .selectFrom('rooms')
      .select('id')
      .where('id', 'in', roomIds)
      .where('owner', '=', owner)
      .execute();
    return owned.map(({ id }) => id);
  }

  append(appends: Append[]): Promise<boolean[]> {
    return this.database.append(appends);
  }

  /** The log as stored, one JSON list for each commit. `holding` keeps only commits with that text. */
  async commits(roomId: string, holding?: string): Promise<string[]> {
    const found: string[] = [];
    for (let after = 0; ;) {
      const page = await this.sql
        .selectFrom('commits')
        .select(['seq', 'format', 'entries'])
        .where('room_id', '=', roomId)
        .where('seq', '>', after)
        .$if(holding !== undefined, (query) => query.where('entries', 'like', `%${holding ?? ''}%`))
        .orderBy('seq')
        .limit(COMMITS_AT_ONCE)
        .execute();
      found.push(...page.map(entriesOf));
      if (page.length < COMMITS_AT_ONCE) return found;
      after = Math.max(...page.map(({ seq }) => seq));
      await letRacesRun();
    }
  }

  /** A room's events of one type, without reading the rest of its log. */
  async events<Type extends RoomEvent['type']>(
    roomId: string,
    type: Type,
  ): Promise<Extract<RoomEvent, { type: Type }>[]> {
    return (await this.commits(roomId, `"type":"${type}"`))
      .flatMap((entries) => (JSON.parse(entries) as Entry[]).map(({ event }) => event))
      .filter((event): event is Extract<RoomEvent, { type: Type }> => event.type === type);
  }
}
