import type { Kysely } from 'kysely';
import { nanoid } from 'nanoid';
import type { ClassList } from '../../shared/classes/views.js';
import type { Database } from './database.js';

type Row = { id: string; title: string; names: string };
type Tables = { classes: Row & { teacher_id: string } };
type Content = Omit<ClassList, 'id'>;

const COLUMNS = ['id', 'title', 'names'] as const;

const listOf = (row: Row): ClassList => ({ ...row, names: JSON.parse(row.names) as string[] });

/** Each teacher's class lists. Another teacher's class is not found. */
export class ClassStore {
  private readonly sql: Kysely<Tables>;

  constructor(database: Database) {
    this.sql = database.sql.withTables<Tables>();
  }

  /** Resolves with the new class's id. */
  async create(teacherId: string, { title, names }: Content): Promise<string> {
    const id = nanoid(16);
    await this.sql
      .insertInto('classes')
      .values({ id, teacher_id: teacherId, title, names: JSON.stringify(names) })
      .execute();
    return id;
  }

  /** By title, sorted here since each database has an order of its own. */
  async ofTeacher(teacherId: string): Promise<ClassList[]> {
    const rows = await this.sql
      .selectFrom('classes')
      .select(COLUMNS)
      .where('teacher_id', '=', teacherId)
      .execute();
    return rows.map(listOf).sort((a, b) => a.title.localeCompare(b.title, 'en', { numeric: true }));
  }

  async get(teacherId: string, id: string): Promise<ClassList | undefined> {
    const row = await this.sql
      .selectFrom('classes')
      .select(COLUMNS)
      .where((row) => row.and({ id, teacher_id: teacherId }))
      .executeTakeFirst();
    return row && listOf(row);
  }

  async update(id: string, { title, names }: Content): Promise<void> {
    await this.sql
      .updateTable('classes')
      .set({ title, names: JSON.stringify(names) })
      .where('id', '=', id)
      .execute();
  }

  async delete(id: string): Promise<void> {
    await this.sql.deleteFrom('classes').where('id', '=', id).execute();
  }
}
