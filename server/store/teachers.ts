import type { Kysely } from 'kysely';
import type { Database } from './database.js';

export const FIRST_TEACHER = 'first';

export type CredentialKind = 'link' | 'session';

type Tables = {
  teachers: { id: string };
  credentials: { hash: string; kind: CredentialKind; teacher_id: string; expires_at: number };
};

export class TeacherStore {
  private readonly sql: Kysely<Tables>;

  constructor(database: Database) {
    this.sql = database.sql.withTables<Tables>();
  }

  async addFirst(): Promise<void> {
    await this.sql
      .insertInto('teachers')
      .values({ id: FIRST_TEACHER })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async grant(
    kind: CredentialKind,
    hash: string,
    teacherId: string,
    expiresAt: number,
  ): Promise<void> {
    await this.sql
      .insertInto('credentials')
      .values({ hash, kind, teacher_id: teacherId, expires_at: expiresAt })
      .execute();
  }

  async holderOf(kind: CredentialKind, hash: string, date: number): Promise<string | undefined> {
    const found = await this.sql
      .selectFrom('credentials')
      .select('teacher_id')
      .where((row) => row.and({ hash, kind }))
      .where('expires_at', '>', date)
      .executeTakeFirst();
    return found?.teacher_id;
  }

  /** Takes a one-use credential away, and tells whose it was. */
  async spend(kind: CredentialKind, hash: string, date: number): Promise<string | undefined> {
    const spent = await this.sql
      .deleteFrom('credentials')
      .where((row) => row.and({ hash, kind }))
      .where('expires_at', '>', date)
      .returning('teacher_id')
      .executeTakeFirst();
    return spent?.teacher_id;
  }
}
