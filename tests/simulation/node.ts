import { systemClock } from '../../server/clock.js';
import { Metrics } from '../../server/metrics.js';
import { Codes } from '../../server/rooms/codes.js';
import type { LiveRoom } from '../../server/rooms/live-room.js';
import { Rooms } from '../../server/rooms/rooms.js';
import type { Peer } from '../../server/rooms/visitor.js';
import { Injected, TEACHER, type Caller, type Database } from './database.js';
import { portraitOf } from './portrait.js';
import { RULES } from './rules.js';
import { Machine, type World } from './world.js';

export const ADDRESSES = ['http://one.test', 'http://two.test'];

/** One life of a server process, wired as `startServer` does it, without HTTP and Socket.IO. */
export class Node implements Caller {
  readonly machine = new Machine();
  /** What to do for each open connection when the process ends. */
  readonly onExit = new Set<() => void>();
  services: any;

  constructor(
    private readonly world: World,
    database: Database,
    private readonly onEnd: () => void,
  ) {
    const error = ({ err }: any) =>
      world.demand(err instanceof Injected, RULES.exception, () => err);
    const log: any = { error, warn() {}, info() {} };
    const start = () => {
      const store = database.storeFor(this);
      const needs = { store, log, clock: systemClock, metrics: new Metrics() };
      const rooms = new Rooms({
        ...needs,
        random: world.random,
        addresses: () => ADDRESSES,
        broadcast: (peers: Peer[], board) => peers.forEach((peer) => peer.send('board', board)),
      });
      const credentials = { teacherOf: async () => TEACHER };
      this.services = { ...needs, rooms, credentials, codes: new Codes(store) };
    };
    world.after(0, start, this.machine);
  }

  get isUp() {
    return this.services && !this.machine.isDead;
  }

  get liveRoom(): LiveRoom | undefined {
    return this.isUp ? [...this.services.rooms.live.values()][0] : undefined;
  }

  portrait() {
    return portraitOf(this.liveRoom!['room']);
  }

  crash() {
    if (this.machine.isDead) return;
    this.machine.isDead = true;
    for (const hangUp of this.onExit) hangUp();
    this.onEnd();
  }

  /** As at SIGTERM. */
  stop() {
    this.world.after(0, () => this.services.rooms.stop().then(() => this.crash()), this.machine);
  }
}
