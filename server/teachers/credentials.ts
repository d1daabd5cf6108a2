import { parse } from 'cookie';
import type { Clock } from '../clock.js';
import { DAY_MS, HOUR_MS } from '../durations.js';
import { hashSecret, newSecret } from '../secrets.js';
import type { CredentialKind } from '../store/credentials.js';
import { FIRST_TEACHER, type TeacherStore } from '../store/teachers.js';

export const SESSION_COOKIE = 'classrace';

export const LIFE_MS: Record<CredentialKind, number> = {
  link: DAY_MS,
  session: 30 * DAY_MS,
  recovery: HOUR_MS,
  browser: 365 * DAY_MS,
  // Until it is revoked.
  key: 1000 * 365 * DAY_MS,
  invitation: 7 * DAY_MS,
  reset: DAY_MS,
};

/** What a request offers as proof: a key, or else its Cookie header. */
interface Proof {
  key?: string;
  cookie?: string;
}

interface Terms {
  label?: string;
  lifeMs?: number;
}

export function sessionIn(cookie = ''): string | undefined {
  return parse(cookie)[SESSION_COOKIE];
}

/** Issues teachers' secrets and tells whose one is. Only their hashes are kept. */
export class Credentials {
  constructor(
    private readonly teachers: TeacherStore,
    private readonly clock: Clock,
    private readonly firstTeachersKey?: string,
  ) {}

  /** The id of the teacher whom this proves, if any. */
  async teacherOf({ key, cookie }: Proof): Promise<string | undefined> {
    if (key === undefined) return this.holderOf('session', sessionIn(cookie));
    const isFirst = this.firstTeachersKey && hashSecret(key) === hashSecret(this.firstTeachersKey);
    return isFirst ? FIRST_TEACHER : this.holderOf('key', key);
  }

  /** The secret of a one-use link that signs in the first teacher. */
  async issueLink(): Promise<string> {
    await this.teachers.addFirst();
    return this.issue('link', FIRST_TEACHER);
  }

  async issue(kind: CredentialKind, teacherId: string, terms?: Terms): Promise<string> {
    const secret = newSecret();
    await this.grant(kind, teacherId, secret, terms);
    return secret;
  }

  grant(
    kind: CredentialKind,
    teacherId: string,
    secret: string,
    { label = '', lifeMs = LIFE_MS[kind] }: Terms = {},
  ): Promise<void> {
    const createdAt = this.clock.date();
    const credential = {
      hash: hashSecret(secret),
      label,
      createdAt,
      expiresAt: createdAt + lifeMs,
    };
    return this.teachers.credentials.grant(kind, teacherId, credential);
  }

  async holderOf(kind: CredentialKind, secret?: string): Promise<string | undefined> {
    if (!secret) return undefined;
    return this.teachers.credentials.holderOf(kind, hashSecret(secret), this.clock.date());
  }

  /** Ends a credential, and tells whose it was. */
  async spend(kind: CredentialKind, secret?: string): Promise<string | undefined> {
    if (!secret) return undefined;
    return this.teachers.credentials.spend(kind, hashSecret(secret), this.clock.date());
  }
}
