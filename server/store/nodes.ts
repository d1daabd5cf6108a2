import { sql as raw, type Kysely } from 'kysely';
import type { Database } from './database.js';

export const LEASE_MS = 5000;
/** The rows of nodes that died are kept no longer than this. */
const FORGOTTEN_MS = 60_000;

/** One server process. A restart makes another. */
export interface NodeRecord {
  id: string;
  /** Where the other nodes reach it. */
  url: string;
  /** Shows it that a request was forwarded by a node, since only nodes can read this. */
  secret: string;
}

export type NodeTables = { nodes: NodeRecord & { lease_until: number } };

/** Which nodes are alive, by the database's time. A server on SQLite is alone, and takes no lease. */
export class NodeStore {
  private readonly sql: Kysely<NodeTables & { rooms: { id: string; owner: string | null } }>;

  constructor(private readonly database: Database) {
    this.sql = database.sql.withTables();
  }

  async renew(node: NodeRecord): Promise<void> {
    const lease = { lease_until: raw<number>`${this.database.now()} + ${LEASE_MS}` };
    await this.sql
      .insertInto('nodes')
      .values({ ...node, ...lease })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(lease))
      .execute();
  }

  /** Frees all of a node's rooms at once. */
  async leave(id: string): Promise<void> {
    const longAgo = raw<number>`${this.database.now()} - ${FORGOTTEN_MS}`;
    await this.sql
      .deleteFrom('nodes')
      .where((row) => row('id', '=', id).or('lease_until', '<', longAgo))
      .execute();
  }

  alive(): Promise<NodeRecord[]> {
    return this.sql
      .selectFrom('nodes')
      .select(['id', 'url', 'secret'])
      .where('lease_until', '>', this.database.now())
      .orderBy('url')
      .execute();
  }

  /** The id of the node that owns a room, unless its lease has lapsed. */
  async ownerOf(roomId: string): Promise<string | undefined> {
    const owner = await this.sql
      .selectFrom('rooms')
      .innerJoin('nodes', 'nodes.id', 'rooms.owner')
      .select('nodes.id')
      .where('rooms.id', '=', roomId)
      .where('lease_until', '>', this.database.now())
      .executeTakeFirst();
    return owner?.id;
  }
}
