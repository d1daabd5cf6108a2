import type { PlayerHandshake } from '../../shared/protocol/messages.js';
import { refuse, type Refused } from '../../shared/protocol/refusal.js';
import type { Decision } from '../../shared/room/decide/decision.js';
import { TokenBucket } from '../../shared/token-bucket.js';

const TOO_MANY = refuse('too-fast', 'Too many are trying to join this room. Wait a moment.');

/** Limits newcomers for each room, not for each address, which a whole school may share. */
export class Door {
  /** Joining and leaving again and again would otherwise fill the log. */
  private readonly seats: TokenBucket;
  /** A transfer code is short, so it must not be open to guessing. */
  private readonly transfers = new TokenBucket(30, 1);

  constructor(maxPlayers: number) {
    this.seats = new TokenBucket(2 * maxPlayers + 50, 5);
  }

  bars({ transfer }: PlayerHandshake, decision: Decision, now: number): Refused | null {
    const passes =
      transfer === undefined ? !decision.ok || this.seats.take(now) : this.transfers.take(now);
    return passes ? null : TOO_MANY;
  }
}
