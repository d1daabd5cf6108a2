import { afterAll, afterEach, beforeAll, beforeEach, describe } from '@jest/globals';
import type { Database } from '../../../server/store/database.js';
import { openPostgres } from '../../../server/store/postgres.js';
import { openSqlite } from '../../../server/store/sqlite.js';
import { openStore, type Store } from '../../../server/store/store.js';
import { newFolder } from '../../support/folders.js';
import { describePostgres, startPostgres, type Postgres } from '../../support/postgres.js';

type Opened = { store: Store; database: Database };

/** Runs one suite over both databases. Each test gets a new store with the first teacher in it. */
export function describeStores(suite: (opened: Opened) => void) {
  function over(open: () => Promise<Database>) {
    const opened = {} as Opened;
    beforeEach(async () => {
      opened.database = await open();
      opened.store = await openStore(opened.database);
      await opened.store.teachers.addFirst();
    });
    afterEach(() => opened.store.close());
    suite(opened);
  }

  describe('on SQLite', () => over(async () => openSqlite(newFolder())));
  describePostgres('on PostgreSQL', () => {
    let postgres: Postgres;
    beforeAll(async () => void (postgres = await startPostgres(['fsync=off'])));
    afterAll(() => postgres.stop());
    over(async () => openPostgres(await postgres.newDatabase()));
  });
}

export function addRoom({ store }: Opened, id: string, { teacher = 'first', date = 1 } = {}) {
  const room = { id, code: id.toUpperCase(), title: `7B ${id} 🏁`, maxPlayers: 9 };
  return store.rooms.create(teacher, { type: 'opened', ...room, screenKeyHash: '' }, date);
}
