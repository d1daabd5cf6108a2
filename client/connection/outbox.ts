import { MESSAGES_PER_SECOND } from '../../shared/protocol/limits.js';
import type { Refusal } from '../../shared/protocol/refusal.js';
import type { Ack } from '../../shared/protocol/views.js';
import { TokenBucket } from '../../shared/token-bucket.js';
import type { Line } from './dial.js';

const ACK_TIMEOUT_MS = 5000;
const PACE_MS = 1000 / MESSAGES_PER_SECOND;

interface Request {
  event: string;
  /** Called once, at the first sending, so that a resend is the very same message. */
  compose: () => unknown;
  payload?: unknown;
  onAck: (ack: Ack) => void;
}

/** Sends one request at a time, and again on each new line until it is answered. */
export class Outbox {
  private readonly queue: Request[] = [];
  /** Half the server's burst, which leaves room for a network that bunches messages up. */
  private readonly allowance = new TokenBucket(MESSAGES_PER_SECOND / 2, MESSAGES_PER_SECOND);
  private line: Line | null = null;
  /** Runs while the first request waits, for its ack or for its turn. */
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onLineFailed: (why?: Refusal) => void) {}

  add(request: Request): void {
    this.queue.push(request);
    if (this.queue.length === 1) this.sendFirst();
  }

  use(line: Line | null): void {
    clearTimeout(this.timer);
    this.line = line;
    this.sendFirst();
  }

  refuseAll(error: Refusal): void {
    for (const { onAck } of this.queue.splice(0)) onAck({ ok: false, error });
  }

  private sendFirst(): void {
    const { line } = this;
    const request = this.queue[0];
    if (!line || !request) return;
    clearTimeout(this.timer);
    if (!this.allowance.take(performance.now())) {
      this.sendSoon();
      return;
    }
    request.payload ??= request.compose();
    this.timer = setTimeout(this.onLineFailed, ACK_TIMEOUT_MS);
    line.send(request.event, request.payload, (ack) => {
      if (this.line === line && this.queue[0] === request) this.settle(request, ack as Ack);
    });
  }

  private sendSoon(): void {
    this.timer = setTimeout(() => this.sendFirst(), PACE_MS);
  }

  private settle(request: Request, ack: Ack): void {
    clearTimeout(this.timer);
    if (!ack.ok && ack.error.code === 'unavailable') this.onLineFailed(ack.error);
    else if (!ack.ok && ack.error.code === 'too-fast') this.sendSoon();
    else {
      // Still first while it is told, so that a request added in answer is not sent twice.
      request.onAck(ack);
      this.queue.shift();
      this.sendFirst();
    }
  }
}
