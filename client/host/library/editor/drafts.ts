/** Unsaved work, kept in IndexedDB, since a quiz with images is too large for localStorage. */
import type { Draft } from './draft.js';

const STORE = 'drafts';
const LAST_WRITTEN = 'classrace.draft';

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error('The drafts cannot be read.'));
  });
}

/** Resolves with what `work` asked for, once all of it is committed. */
async function transact<T>(work: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const opening = indexedDB.open('classrace');
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  const transaction = database.transaction(STORE, 'readwrite');
  const request = work(transaction.objectStore(STORE));
  database.close();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(new Error('The draft cannot be kept.'));
  });
}

/**
 * One teacher's drafts. Each write goes under a new key and deletes only the draft that it grew
 * from, so two tabs on one quiz never write over each other.
 */
export class Drafts {
  private key = '';
  private latest: Draft | null = null;
  private writing = Promise.resolve(true);

  constructor(private readonly teacherId: string) {}

  async quizIds(): Promise<string[]> {
    return (await this.keys('')).map((key) => key.split('/')[1] ?? '');
  }

  /** This tab's own draft of the quiz, or else the newest. */
  async find(id: string): Promise<Draft | undefined> {
    const keys = await this.keys(`${id}/`);
    this.key = keys.find((key) => key === sessionStorage.getItem(LAST_WRITTEN)) ?? keys.pop() ?? '';
    return this.key ? transact((store) => store.get(this.key) as IDBRequest<Draft>) : undefined;
  }

  /** Null forgets. False if the browser will not keep it. Of writes that pile up, the last is made. */
  keep(draft: Draft | null): Promise<boolean> {
    this.latest = draft;
    this.writing = this.writing
      .then(async () => {
        if (draft === this.latest) await this.write(draft);
        return true;
      })
      .catch(() => false);
    return this.writing;
  }

  private async write(draft: Draft | null): Promise<void> {
    const key = draft ? `${this.teacherId}/${draft.id}/${Date.now()}/${Math.random()}` : '';
    await transact((store) => {
      if (draft) store.put(draft, key);
      return store.delete(this.key);
    });
    this.key = key;
    sessionStorage.setItem(LAST_WRITTEN, key);
  }

  /** Oldest first. None where a school's policy blocks storage. */
  private async keys(under: string): Promise<string[]> {
    const start = `${this.teacherId}/${under}`;
    const range = IDBKeyRange.bound(start, `${start}\uffff`);
    return (await transact((store) => store.getAllKeys(range)).catch(() => [])) as string[];
  }
}
