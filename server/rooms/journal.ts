import type { Refused } from '../../shared/protocol/refusal.js';
import { LOG_FORMAT, type Entry } from '../../shared/room/events.js';
import type { Append, Fence, RoomSummary } from '../store/database.js';

/** Runs once all that came before it is committed, or with the reason why it never will be. */
type Waiter = (failure?: Refused) => void;

interface Batch {
  entries: Entry[];
  waiters: Waiter[];
}

interface JournalOwner {
  summary(): RoomSummary;
  onPending(journal: Journal): void;
  onFailure(failure: Refused): void;
}

/**
 * One room's events on their way to the log. Everything that the room sends passes through
 * `whenSaved`, which keeps it in order and shows nobody what is not yet committed.
 */
export class Journal {
  private pending: Batch | null = null;
  private committing: Batch | null = null;
  private failure?: Refused;

  constructor(
    private fence: Fence,
    private readonly owner: JournalOwner,
  ) {}

  get hasFailed(): boolean {
    return this.failure !== undefined;
  }

  get isAllSaved(): boolean {
    return !this.pending && !this.committing;
  }

  write(entry: Entry): void {
    if (this.failure) return;
    if (!this.pending) {
      this.pending = { entries: [], waiters: [] };
      this.owner.onPending(this);
    }
    this.pending.entries.push(entry);
  }

  whenSaved(waiter: Waiter): void {
    const batch = this.pending ?? this.committing;
    if (batch) batch.waiters.push(waiter);
    else waiter(this.failure);
  }

  /** Hands over what is pending. `saved` or `fail` must follow before the next call. */
  take(): (Append & { moves: number }) | null {
    if (!this.pending) return null;
    const { entries } = (this.committing = this.pending);
    this.pending = null;
    return {
      fence: this.fence,
      format: LOG_FORMAT,
      entries: JSON.stringify(entries),
      summary: this.owner.summary(),
      moves: entries.filter(({ event }) => event.type === 'moved').length,
    };
  }

  saved(): void {
    this.fence = { ...this.fence, seq: this.fence.seq + 1 };
    // One that is added meanwhile keeps its turn, and one that drops the room leaves `fail` the rest.
    for (let waiter; (waiter = this.committing?.waiters.shift());) waiter();
    this.committing = null;
  }

  /** The room in memory may now be ahead of its log, so it is of no more use. */
  fail(failure: Refused): void {
    if (this.failure) return;
    const waiters = [this.committing, this.pending].flatMap((batch) => batch?.waiters ?? []);
    this.committing = this.pending = null;
    this.failure = failure;
    this.owner.onFailure(failure);
    for (const waiter of waiters) waiter(failure);
  }
}
