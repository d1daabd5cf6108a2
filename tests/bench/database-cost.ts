import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { startCluster } from '../support/cluster.js';
import { query, startPostgres } from '../support/postgres.js';
import { startCrowd } from './processes.js';
import type { Figures } from './statistics.js';
import { JOINING_AT_ONCE } from './steady.js';

const WARM_UP_MS = 3000;
const MEASURED_MS = 20_000;
const MICROS_PER_TICK = 10_000;

const WRITTEN = `select (pg_current_wal_lsn() - '0/0')::float8 as wal,
  pg_total_relation_size('commits')::float8 as stored`;

/** The CPU time of a process and its children, living or ended. Only Linux tells this. */
function cpuMicros(pid: number): number {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    const own = stat.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0);
    return children.reduce((sum, child) => sum + cpuMicros(Number(child)), own * MICROS_PER_TICK);
  } catch {
    // It has just ended.
    return 0;
  }
}

/** Classes of 30 on two nodes behind nginx, everybody making one move a second. */
export async function databaseCost(roomCount: number): Promise<Figures> {
  if (process.platform !== 'linux') throw new Error('This suite reads CPU times from /proc.');
  const postgres = await startPostgres();
  const url = await postgres.newDatabase();
  const [cluster, crowd, players] = [await startCluster(url), startCrowd(), roomCount * 30];
  const usage = async () => ({
    database: cpuMicros(postgres.pid()),
    nodes: cluster.nodes.reduce((sum, node) => sum + cpuMicros(node.current().child.pid!), 0),
    ...(await query(url, WRITTEN))[0],
  });
  try {
    const rooms = [];
    while (rooms.length < roomCount) rooms.push(await cluster.openRoom());
    await Promise.all(rooms.map((room) => room.screen()));
    const joinUrls = rooms.map(({ joinUrl }) => joinUrl);
    const empty = await usage();
    await crowd.call('join', joinUrls, players, JOINING_AT_ONCE);
    const joined = await usage();
    for (const room of rooms) {
      await room.start('arithmetic', { settings: { questions: 50 }, seconds: 600 });
    }
    await crowd.call('untilAsked', 0);
    await crowd.call('keepMoving');
    await sleep(WARM_UP_MS);

    const [before] = await Promise.all([usage(), crowd.call('takeTally')]);
    await sleep(MEASURED_MS);
    const [after, tally] = await Promise.all([usage(), crowd.call('takeTally')]);
    if (tally.refused > 0) throw new Error(`${tally.refused} moves were refused`);
    const eachMove = (name: string) => (after[name] - before[name]) / tally.moves;
    return {
      'Moves/s': tally.moves / tally.seconds,
      'Database µs': eachMove('database'),
      'Nodes µs': eachMove('nodes'),
      'WAL bytes': eachMove('wal'),
      'Stored bytes': eachMove('stored'),
      'p99 ms': tally.p99,
      'Join: database µs': (joined.database - empty.database) / players,
      'Join: nodes µs': (joined.nodes - empty.nodes) / players,
    };
  } finally {
    await crowd.stop();
    await cluster.stop();
    await postgres.stop();
  }
}
