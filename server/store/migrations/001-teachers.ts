import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('teachers')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .execute();

  await schema
    .createTable('credentials')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('teacher_id', 'text', (column) =>
      column.notNull().references('teachers.id').onDelete('cascade'),
    )
    .addColumn('expires_at', 'double precision', (column) => column.notNull())
    .execute();
}
