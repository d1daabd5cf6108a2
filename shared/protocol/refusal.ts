export type RefusalCode =
  | 'invalid'
  | 'unauthorized'
  | 'too-fast'
  | 'stale'
  | 'wrong-phase'
  | 'finished'
  | 'already-tried'
  | 'protocol'
  | 'no-room'
  | 'locked'
  | 'full'
  | 'kicked'
  | 'replaced'
  | 'name-refused'
  | 'name-taken'
  | 'wrong-transfer'
  | 'unavailable';

export interface Refusal {
  code: RefusalCode;
  /** A plain English sentence. */
  message: string;
  /** A finer cause than the code, by which a page can say it in its own language. */
  reason?: string;
}

export interface Refused {
  ok: false;
  error: Refusal;
}

/** Expected failure is a value, in the shape of an ack. */
export type Result<T> = { ok: true; value: T } | Refused;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: RefusalCode, message: string, reason?: string): Refused {
  return { ok: false, error: reason ? { code, message, reason } : { code, message } };
}
