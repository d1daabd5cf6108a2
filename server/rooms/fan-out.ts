import type { Context } from '../../shared/room/context.js';
import type { Room } from '../../shared/room/state.js';
import { boardOf } from '../../shared/room/view/board.js';
import { rankShownTo } from '../../shared/room/view/me.js';
import { viewOf } from '../../shared/room/view/view.js';
import type { Journal } from './journal.js';
import type { Broadcast, Visitor } from './visitor.js';

export const BEAT_MS = 25;
const PLAYER_BOARD_MS = 1000;
const STAFF_BOARD_MS = 250;
/** Time alone makes a player "stuck", so the staff's board is looked at even without an event. */
const QUIET_STAFF_BOARD_MS = 2000;
const RANK_MS = 3000;
/** Socket writes stall the loop, so a large room is served a slice at each beat. */
const VIEWS_PER_BEAT = 250;
const LEAST_BOARDS_PER_BEAT = 50;

/** Decides when each visitor is sent a view or a board. Every push holds absolute values. */
export class FanOut {
  /** In the order in which their boards fall due. */
  private readonly players = new Set<Visitor>();
  /** Hosts and screens. */
  readonly staff = new Set<Visitor>();
  private readonly outdated = new Set<Visitor>();
  private staffServedAt = -Infinity;
  private hasNews = false;

  constructor(
    private readonly room: Room,
    private readonly journal: Journal,
    private readonly broadcast: Broadcast,
  ) {}

  get size(): number {
    return this.players.size + this.staff.size;
  }

  all(): Visitor[] {
    return [...this.staff, ...this.players];
  }

  add(visitor: Visitor, context: Context): void {
    (visitor.viewer.role === 'player' ? this.players : this.staff).add(visitor);
    visitor.boardDueAt = context.now + PLAYER_BOARD_MS;
    this.sendView(visitor, context);
    this.sendBoard([visitor], context);
    this.noteChange();
  }

  remove(visitor: Visitor): void {
    this.players.delete(visitor);
    this.staff.delete(visitor);
    this.outdated.delete(visitor);
    this.noteChange();
  }

  noteChange(): void {
    this.hasNews = true;
  }

  outdate(visitors: Iterable<Visitor>): void {
    for (const visitor of visitors) this.outdated.add(visitor);
  }

  /** Lets a visitor's view jump the queue, so that no ack speaks of a round it has not been shown. */
  catchUp(visitor: Visitor, context: Context): void {
    if (this.outdated.has(visitor)) this.sendView(visitor, context);
  }

  sendViews(context: Context, limit = VIEWS_PER_BEAT): void {
    for (const visitor of this.staff) this.catchUp(visitor, context);
    for (const visitor of this.outdated) {
      if (limit-- <= 0) return;
      this.sendView(visitor, context);
    }
  }

  beat(context: Context): void {
    this.sendViews(context);
    this.servePlayers(context);
    if (context.now - this.staffServedAt < (this.hasNews ? STAFF_BOARD_MS : QUIET_STAFF_BOARD_MS))
      return;
    this.hasNews = false;
    this.staffServedAt = context.now;
    for (const visitor of this.staff) this.sendBoard([visitor], context);
  }

  private servePlayers(context: Context): void {
    const { now } = context;
    const share = (1.25 * this.players.size * BEAT_MS) / PLAYER_BOARD_MS;
    const due: Visitor[] = [];
    for (const visitor of this.players) {
      if (visitor.boardDueAt > now || due.length >= Math.max(LEAST_BOARDS_PER_BEAT, share)) break;
      due.push(visitor);
    }
    for (const visitor of due) {
      visitor.boardDueAt = now + PLAYER_BOARD_MS;
      this.players.delete(visitor);
      this.players.add(visitor);
      if (this.wasOvertaken(visitor, now)) this.sendView(visitor, context);
    }
    this.sendBoard(due, context);
  }

  /** A player who moves learns their rank from the ack. This is for one who sits still. */
  private wasOvertaken({ viewer, rank, rankToldAt }: Visitor, now: number): boolean {
    if (viewer.role !== 'player' || now - rankToldAt < RANK_MS) return false;
    return rankShownTo(this.room, viewer.seat) !== rank;
  }

  private sendView(visitor: Visitor, context: Context): void {
    const view = viewOf(this.room, visitor.viewer, context);
    this.outdated.delete(visitor);
    visitor.rank = view.me?.rank ?? null;
    visitor.rankToldAt = context.now;
    this.journal.whenSaved((failure) => {
      if (!failure) visitor.peer.send('view', view);
    });
  }

  /** To visitors of one role, where it differs from the last that they were sent. */
  private sendBoard(visitors: Visitor[], context: Context): void {
    if (!visitors[0]) return;
    const board = boardOf(this.room, visitors[0].viewer.role, context);
    const text = JSON.stringify(board);
    const behind = visitors.filter((visitor) => visitor.board !== text);
    if (behind.length === 0) return;
    for (const visitor of behind) visitor.board = text;
    this.journal.whenSaved((failure) => {
      if (!failure)
        this.broadcast(
          behind.map(({ peer }) => peer),
          board,
        );
    });
  }
}
