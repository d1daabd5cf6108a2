import { customAlphabet, nanoid } from 'nanoid';
import type { Logger } from 'pino';
import { CODE_ALPHABET, CODE_LENGTH } from '../../shared/protocol/code.js';
import type { Command, NewRoom } from '../../shared/protocol/messages.js';
import { ok, type Refused, type Result } from '../../shared/protocol/refusal.js';
import type { Ack } from '../../shared/protocol/views.js';
import type { Random } from '../../shared/random.js';
import { NO_ROOM } from '../../shared/room/decide/decision.js';
import { replay } from '../../shared/room/evolve/room.js';
import type { Room } from '../../shared/room/state.js';
import type { Clock } from '../clock.js';
import type { Metrics } from '../metrics.js';
import { hashSecret, newSecret } from '../secrets.js';
import type { RoomRecord } from '../store/rooms.js';
import type { Store } from '../store/store.js';
import { Committer } from './committer.js';
import { BEAT_MS } from './fan-out.js';
import { LiveRoom } from './live-room.js';
import { troubleFrom, UNAVAILABLE } from './trouble.js';
import type { Broadcast } from './visitor.js';

const IDLE_MS = 60_000;
/** While the disk is full, clients are told so for this long between two tries at writing. */
const TROUBLE_MS = 2000;

const newCode = customAlphabet(CODE_ALPHABET, CODE_LENGTH);

export interface RoomsNeeds {
  store: Store;
  clock: Clock;
  random: Random;
  log: Logger;
  metrics: Metrics;
  broadcast: Broadcast;
  addresses: () => string[];
}

/** The rooms that this node holds in memory: loaded on a visit, let go when idle. */
export class Rooms {
  private readonly node = nanoid(12);
  private readonly live = new Map<string, LiveRoom>();
  private readonly loading = new Map<string, Promise<Result<LiveRoom>>>();
  private readonly committer: Committer;
  private readonly heartbeat = setInterval(() => this.beat(), BEAT_MS);
  private trouble: { refusal: Refused; until: number } | null = null;

  constructor(private readonly needs: RoomsNeeds) {
    this.committer = new Committer(needs);
  }

  async create(
    teacherId: string,
    settings: NewRoom,
  ): Promise<{ id: string; code: string; screenKey: string }> {
    const { store, clock, log } = this.needs;
    const screenKey = newSecret();
    for (;;) {
      const room = { id: nanoid(16), code: newCode() };
      const opened = {
        type: 'opened',
        ...room,
        ...settings,
        screenKeyHash: hashSecret(screenKey),
      } as const;
      if (!(await store.rooms.create(teacherId, opened, clock.date()))) continue;
      log.info({ room: room.id, teacher: teacherId }, 'room opened');
      return { ...room, screenKey };
    }
  }

  /** The room in memory, claimed and loaded if need be. */
  async open(record: RoomRecord): Promise<Result<LiveRoom>> {
    const room = this.live.get(record.id);
    if (room) return ok(room);
    if (this.trouble && this.needs.clock.now() < this.trouble.until) return this.trouble.refusal;
    let loading = this.loading.get(record.id);
    if (!loading) {
      loading = this.load(record).finally(() => this.loading.delete(record.id));
      this.loading.set(record.id, loading);
    }
    return loading;
  }

  async command(record: RoomRecord, command: Command): Promise<Ack> {
    const room = await this.open(record);
    return room.ok ? room.value.command(command) : room;
  }

  /** Looks at a room's committed state, without claiming it. `look` must copy what it needs. */
  async read<T>(record: RoomRecord, look: (room: Room) => T): Promise<Result<T>> {
    const room = this.live.get(record.id);
    if (room) return room.read(look);
    const log = await this.needs.store.rooms.log(record.id);
    return log ? ok(look(replay(log))) : NO_ROOM;
  }

  /** Forgets a room that has been deleted from the store. */
  forget(roomId: string): void {
    this.live.get(roomId)?.drop();
  }

  beat(): void {
    for (const room of this.live.values()) {
      room.beat();
      if (room.idleMs >= (room.isClosed ? BEAT_MS : IDLE_MS)) void room.retire();
    }
  }

  async stop(): Promise<void> {
    clearInterval(this.heartbeat);
    this.trouble = { refusal: UNAVAILABLE, until: Infinity };
    await Promise.all(this.loading.values());
    await Promise.all([...this.live.values()].map((room) => room.retire()));
  }

  private async load({ id, teacherId }: RoomRecord): Promise<Result<LiveRoom>> {
    const { store, log, metrics } = this.needs;
    try {
      const fence = await store.rooms.claim(id, this.node);
      // Read after the claim, the log holds all that an earlier owner could still commit.
      const entries = fence && (await store.rooms.log(id));
      if (!fence || !entries) return NO_ROOM;
      const room = new LiveRoom(replay(entries), fence, {
        ...this.needs,
        lendQuiz: (quizId) => store.quizzes.lend(teacherId, quizId, id),
        onPending: (journal) => this.committer.add(journal),
        onBug: (error) => log.error({ err: error, room: id }, 'room dropped after an exception'),
        onDropped: (refusal) => {
          this.live.delete(id);
          metrics.rooms.set(this.live.size);
          this.note(refusal);
        },
      });
      this.live.set(id, room);
      metrics.rooms.set(this.live.size);
      log.info({ room: id, events: entries.length }, 'room loaded');
      return ok(room);
    } catch (error) {
      log.error({ err: error, room: id }, 'room not loaded');
      return this.note(troubleFrom(error));
    }
  }

  private note(refusal: Refused): Refused {
    if (refusal !== UNAVAILABLE && this.trouble?.until !== Infinity) {
      this.trouble = { refusal, until: this.needs.clock.now() + TROUBLE_MS };
    }
    return refusal;
  }
}
