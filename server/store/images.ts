/**
 * Each image is stored once, under its hash, for as long as a quiz or a round uses it. In a question
 * its `src` is a data URL outside the store, that hash inside it, and an address in a round.
 */
import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { Question } from '../../shared/quiz/schema.js';
import { newSecret } from '../secrets.js';
import type { Database } from './database.js';

export type ImageTables = {
  images: { hash: string; saved_at: number; data_url: string };
  quiz_images: { hash: string; quiz_id: string };
  round_images: { token: string; hash: string; room_id: string };
};

const ADDRESS = 'api/images/';

/** An image is written before the quiz that uses it, so a new one is not yet litter. */
const GRACE_MS = 10 * 60_000;

/** SQLite works on the main thread, so the races get a turn between one image and the next. */
async function withSources(
  questions: Question[],
  replace: (src: string) => Promise<string>,
): Promise<Question[]> {
  const replaced = [...questions];
  for (const [index, question] of questions.entries()) {
    if (!question.image) continue;
    await setImmediate();
    const src = await replace(question.image.src);
    replaced[index] = { ...question, image: { ...question.image, src } };
  }
  return replaced;
}

export class ImageStore {
  private readonly sql: Kysely<ImageTables>;

  constructor(database: Database) {
    this.sql = database.sql.withTables<ImageTables>();
  }

  /** From data URLs to hashes. */
  put(questions: Question[], date: number): Promise<Question[]> {
    return withSources(questions, async (dataUrl) => {
      const hash = createHash('sha256').update(dataUrl).digest('base64url');
      await this.sql
        .insertInto('images')
        .values({ hash, saved_at: date, data_url: dataUrl })
        .onConflict((conflict) => conflict.column('hash').doUpdateSet({ saved_at: date }))
        .execute();
      return hash;
    });
  }

  /** From hashes to data URLs. */
  embed(questions: Question[]): Promise<Question[]> {
    return withSources(questions, async (hash) => {
      const image = await this.sql
        .selectFrom('images')
        .select('data_url')
        .where('hash', '=', hash)
        .executeTakeFirstOrThrow();
      return image.data_url;
    });
  }

  /** From hashes to new addresses, which nobody can guess before the room sends them. */
  async lend(questions: Question[], roomId: string): Promise<Question[]> {
    const loans: ImageTables['round_images'][] = [];
    const lent = questions.map((question) => {
      if (!question.image) return question;
      const token = newSecret();
      loans.push({ token, hash: question.image.src, room_id: roomId });
      return { ...question, image: { ...question.image, src: ADDRESS + token } };
    });
    if (loans.length > 0) await this.sql.insertInto('round_images').values(loans).execute();
    return lent;
  }

  /** From one room's addresses to another's own, which outlast the deletion of the first. */
  async lendAgain(questions: Question[], roomId: string): Promise<Question[]> {
    const stored = await withSources(questions, async (address) => {
      const { hash } = await this.sql
        .selectFrom('round_images')
        .select('hash')
        .where('token', '=', address.replace(ADDRESS, ''))
        .executeTakeFirstOrThrow();
      return hash;
    });
    return this.lend(stored, roomId);
  }

  /** The data URL behind a round's address, or behind the token at its end. */
  async dataUrlAt(address: string): Promise<string | undefined> {
    const image = await this.sql
      .selectFrom('round_images')
      .innerJoin('images', 'images.hash', 'round_images.hash')
      .select('data_url')
      .where('token', '=', address.replace(ADDRESS, ''))
      .executeTakeFirst();
    return image?.data_url;
  }

  /** Deletes the images that no quiz and no round uses. */
  async sweep(date: number): Promise<void> {
    const unused = this.sql
      .selectFrom('images')
      .select('hash')
      .except(this.sql.selectFrom('quiz_images').select('hash'))
      .except(this.sql.selectFrom('round_images').select('hash'));
    for (const { hash } of await unused.execute()) {
      await setImmediate();
      await this.sql
        .deleteFrom('images')
        .where('hash', '=', hash)
        .where('saved_at', '<', date - GRACE_MS)
        .execute();
    }
  }
}
