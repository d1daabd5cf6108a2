import type { Database } from './database.js';

export class ClassStore {
  constructor(readonly database: Database) {}
}
