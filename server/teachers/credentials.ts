import { parse } from 'cookie';
import type { Clock } from '../clock.js';
import { hashSecret, newSecret } from '../secrets.js';
import { FIRST_TEACHER, type TeacherStore } from '../store/teachers.js';

export const SESSION_COOKIE = 'classrace';
export const SESSION_MS = 30 * 24 * 60 * 60_000;
const LINK_MS = 24 * 60 * 60_000;

/** What a request offers as proof: a key, or else its Cookie header. */
export interface Proof {
  key?: string;
  cookie?: string;
}

export class Credentials {
  constructor(
    private readonly teachers: TeacherStore,
    private readonly clock: Clock,
    private readonly firstTeachersKey?: string,
  ) {}

  /** The id of the teacher whom this proves, if any. */
  async teacherOf({ key, cookie }: Proof): Promise<string | undefined> {
    if (key !== undefined) {
      const matches =
        this.firstTeachersKey && hashSecret(key) === hashSecret(this.firstTeachersKey);
      return matches ? FIRST_TEACHER : undefined;
    }
    const session = parse(cookie ?? '')[SESSION_COOKIE];
    if (!session) return undefined;
    return this.teachers.holderOf('session', hashSecret(session), this.clock.date());
  }

  /** The secret of a one-use link that signs in the first teacher. */
  async issueLink(): Promise<string> {
    const secret = newSecret();
    await this.teachers.addFirst();
    await this.teachers.grant(
      'link',
      hashSecret(secret),
      FIRST_TEACHER,
      this.clock.date() + LINK_MS,
    );
    return secret;
  }

  /** Spends a link's secret on a session's. */
  async followLink(secret: string): Promise<string | undefined> {
    const teacherId = await this.teachers.spend('link', hashSecret(secret), this.clock.date());
    if (!teacherId) return undefined;
    const session = newSecret();
    await this.teachers.grant(
      'session',
      hashSecret(session),
      teacherId,
      this.clock.date() + SESSION_MS,
    );
    return session;
  }
}
