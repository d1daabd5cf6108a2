import { setMaxListeners } from 'node:events';
import { Agent, type AgentOptions } from 'node:http';
import type { NodeRecord, NodeStore } from '../store/nodes.js';

/** Shorter than the five seconds after which a node hangs up on an idle connection. */
const IDLE_MS = 4000;

/** Another node, and this one's connections to it. */
class Peer {
  private readonly cutting = new AbortController();
  readonly agent: Agent;

  constructor(readonly node: NodeRecord) {
    const { signal } = this.cutting;
    setMaxListeners(0, signal);
    this.agent = new Agent({ keepAlive: true, timeout: IDLE_MS, signal } as AgentOptions);
  }

  /** Ends every connection, WebSockets included. A frozen node would never close them. */
  cut(): void {
    this.cutting.abort();
  }
}

/** The nodes whose leases hold. No request is forwarded anywhere else. */
export class Peers {
  private readonly byId = new Map<string, Peer>();
  private refreshing: Promise<void> | null = null;

  constructor(private readonly nodes: NodeStore) {}

  async find(id: string): Promise<Peer | undefined> {
    // It may have started within the last second.
    if (!this.byId.has(id)) await this.refresh();
    return this.byId.get(id);
  }

  refresh(): Promise<void> {
    return (this.refreshing ??= this.nodes
      .alive()
      .then((alive) => this.replace(alive))
      .finally(() => (this.refreshing = null)));
  }

  close(): void {
    this.replace([]);
  }

  private replace(alive: NodeRecord[]): void {
    for (const [id, peer] of this.byId) {
      if (alive.some((node) => node.id === id)) continue;
      peer.cut();
      this.byId.delete(id);
    }
    for (const node of alive) if (!this.byId.has(node.id)) this.byId.set(node.id, new Peer(node));
  }
}
