import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('quizzes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('teacher_id', 'text', (column) =>
      column.notNull().references('teachers.id').onDelete('cascade'),
    )
    .addColumn('title', 'text', (column) => column.notNull())
    .addColumn('question_count', 'integer', (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('saved_at', 'double precision', (column) => column.notNull())
    .addColumn('deleted_at', 'double precision')
    .addColumn('questions', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('quizzes_by_teacher').on('quizzes').column('teacher_id').execute();

  await schema
    .createTable('starters_given')
    .addColumn('teacher_id', 'text', (column) =>
      column.primaryKey().references('teachers.id').onDelete('cascade'),
    )
    .execute();

  await schema
    .createTable('images')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('saved_at', 'double precision', (column) => column.notNull())
    .addColumn('data_url', 'text', (column) => column.notNull())
    .execute();

  await schema
    .createTable('quiz_images')
    .addColumn('hash', 'text', (column) => column.notNull().references('images.hash'))
    .addColumn('quiz_id', 'text', (column) =>
      column.notNull().references('quizzes.id').onDelete('cascade'),
    )
    .addPrimaryKeyConstraint('quiz_images_key', ['hash', 'quiz_id'])
    .execute();
  await schema.createIndex('quiz_images_by_quiz').on('quiz_images').column('quiz_id').execute();

  await schema
    .createTable('round_images')
    .addColumn('token', 'text', (column) => column.primaryKey())
    .addColumn('hash', 'text', (column) => column.notNull().references('images.hash'))
    .addColumn('room_id', 'text', (column) =>
      column.notNull().references('rooms.id').onDelete('cascade'),
    )
    .execute();
  await schema.createIndex('round_images_by_hash').on('round_images').column('hash').execute();
  await schema.createIndex('round_images_by_room').on('round_images').column('room_id').execute();
}
