import { once } from 'node:events';
import { request } from 'node:http';
import { connect, createServer, type AddressInfo } from 'node:net';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import type { Settings } from '../../server/cli/start-server.js';
import { openPostgres } from '../../server/store/postgres.js';
import { openStore } from '../../server/store/store.js';
import { classrace } from '../support/cli.js';
import { answerSum } from '../support/play.js';
import { describePostgres, query, startPostgres, type Postgres } from '../support/postgres.js';
import { freePort } from '../support/process.js';
import { rawPlayer } from '../support/raw.js';
import { testServer, type TestServer } from '../support/server.js';
import { when } from '../support/site.js';
import { addColleague, PASSWORD } from '../support/teachers.js';

let postgres: Postgres;
const stops: (() => unknown)[] = [];

async function node(databaseUrl: string, settings: Partial<Settings> = {}) {
  const server = await testServer({ databaseUrl, ...settings });
  stops.push(server.stop);
  return server;
}

async function twoNodes() {
  const databaseUrl = await postgres.newDatabase();
  return [await node(databaseUrl), await node(databaseUrl)];
}

/** A room of the first node. */
async function roomOn(owner: TestServer) {
  for (;;) {
    const room = await owner.openRoom();
    const { socketPath } = (await owner.api('GET', `/api/join/${room.code}`)).body;
    if (socketPath.endsWith(owner.services.rooms.node)) return { ...room, socketPath };
  }
}

/** The addresses that a node counts look-ups and handshakes under, from now on. */
function addressesSeenBy({ services: { codes } }: TestServer) {
  const seen: string[] = [];
  const find = codes.find.bind(codes);
  codes.find = (code, address) => (seen.push(address), find(code, address));
  return seen;
}

describePostgres('nodes that share a database', () => {
  beforeAll(async () => void (postgres = await startPostgres(['fsync=off'])));
  afterAll(() => postgres.stop());
  afterEach(async () => {
    for (const stop of stops.splice(0).reverse()) await stop();
  });

  test('new rooms go to the nodes in turn, even when one node is asked for all', async () => {
    const nodes = await twoNodes();
    const paths = [];
    while (paths.length < 6) {
      const { code } = (await nodes[0].api('POST', '/api/rooms')).body;
      paths.push((await nodes[0].api('GET', `/api/join/${code}`)).body.socketPath);
    }
    for (const { services } of nodes) {
      expect(paths.filter((path) => path === `/socket.io/${services.rooms.node}`)).toHaveLength(3);
    }
  });

  test('a room deleted through another node lets its players go', async () => {
    const [owner, other] = await twoNodes();
    const room = await roomOn(owner);
    const player = await room.join('Sam');
    expect((await other.api('DELETE', `/api/rooms/${room.id}`)).status).toBe(204);
    await when(player, () => player.ending);
    expect(player.ending!.code).toBe('no-room');
  });

  test('wrong passwords and wrong codes are counted over all nodes', async () => {
    const databaseUrl = await postgres.newDatabase();
    const nodes = [await node(databaseUrl), await node(databaseUrl)];
    await addColleague(nodes[0], 'Kim');
    const signIn = async (turn: number, password: string) =>
      (await nodes[turn % 2].api('POST', '/api/session', { name: 'Kim', password }, null)).status;
    for (let turn = 0; turn < 10; turn++) expect(await signIn(turn, 'wrong')).toBe(401);
    expect([await signIn(0, PASSWORD), await signIn(1, PASSWORD)]).toEqual([429, 429]);

    const guess = async (turn: number) =>
      (await nodes[turn % 2].api('GET', '/api/join/CDFGHJ')).status;
    await guess(0);
    await query(databaseUrl, `update limits set points = 598 where key like 'wrong-codes:%'`);
    expect([await guess(0), await guess(1)]).toEqual([404, 404]);
    expect([await guess(0), await guess(1)]).toEqual([429, 429]);
  });

  test.each([
    ['a trusted proxy names', ['127.0.0.1'], '192.0.2.7'],
    ['it came from, if no proxy is trusted', [], '127.0.0.1'],
  ])('a forwarded client has the address that %s', async (_, trustProxy, expected) => {
    const databaseUrl = await postgres.newDatabase();
    const [owner, other] = [await node(databaseUrl), await node(databaseUrl, { trustProxy })];
    const room = await roomOn(owner);
    const seen = addressesSeenBy(owner);
    for (const transport of ['websocket', 'polling']) {
      const player = await rawPlayer(other.url, room.code, transport, undefined, {
        path: room.socketPath,
        transports: [transport],
        extraHeaders: { 'x-forwarded-for': '192.0.2.7' },
      });
      player.socket.close();
    }
    expect(seen).toEqual([expected, expected]);
  });

  test('a client that poses as a node is not believed', async () => {
    const [owner] = await twoNodes();
    const seen = addressesSeenBy(owner);
    const headers = { 'classrace-forwarded': 'guess 192.0.2.7' };
    await fetch(`${owner.url}/api/join/CDFGHJ`, { headers });
    expect(seen).toEqual(['127.0.0.1']);
  });

  test('a path that names no live node is refused, and so is one that leads in a circle', async () => {
    const databaseUrl = await postgres.newDatabase();
    const server = await node(databaseUrl);
    let visits = 0;
    const bystander = createServer((socket) => (visits++, socket.destroy())).listen(0, '127.0.0.1');
    await once(bystander, 'listening');
    stops.push(() => bystander.close());
    const address = `127.0.0.1:${(bystander.address() as AddressInfo).port}`;
    await query(
      databaseUrl,
      `insert into nodes values ('lapsed', 'http://${address}', '', 0),
        ('former', '${server.url}', 'old', 1e15), ('dead', 'http://127.0.0.1:${await freePort()}', '', 1e15)`,
    );

    const statuses = { lapsed: 503, unknown: 503, former: 503, dead: 503, [address]: 400 };
    for (const [name, status] of Object.entries(statuses)) {
      for (const headers of [{}, { connection: 'upgrade', upgrade: 'websocket' }]) {
        const asked = request(`${server.url}/socket.io/${name}/?EIO=4`, { headers, agent: false });
        const [answer] = await once(asked.end(), 'response');
        expect([name, answer.resume().statusCode]).toEqual([name, status]);
      }
    }
    expect(visits).toBe(0);
  });

  test('a move whose commit loses its reply on the wire counts once', async () => {
    let cuts = 0;
    const relay = createServer((near) => {
      const far = connect(postgres.port, '127.0.0.1');
      let isDoomed = false;
      near.on('data', (bytes) => (isDoomed ||= cuts === 0 && bytes.includes('moved'))).pipe(far);
      far.on('data', (bytes) => {
        if (!isDoomed) near.write(bytes);
        else if (bytes.includes('SELECT 1')) near.destroy(void cuts++);
      });
      for (const end of [near, far]) end.on('error', () => {});
      far.on('close', () => near.destroy());
      near.on('close', () => far.end());
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    stops.push(() => relay.close());
    const direct = await postgres.newDatabase();
    const { port } = relay.address() as AddressInfo;
    const room = await (await node(Object.assign(new URL(direct), { port }).href)).openRoom();
    const player = await room.join('Sam');
    await room.start('arithmetic');

    expect(await answerSum(player)).toMatchObject({ ok: true, me: { seq: 1 } });
    expect(cuts).toBe(1);
    expect(await query(direct, `select from commits where entries like '%moved%'`)).toHaveLength(1);
  });

  test('many nodes can prepare one empty database at the same moment', async () => {
    for (let turn = 0; turn < 5; turn++) {
      const url = await postgres.newDatabase();
      const databases = await Promise.all([1, 2, 3, 4].map(() => openPostgres(url)));
      const stores = await Promise.all(databases.map(openStore));
      stops.push(...stores.map((store) => store.close));
      expect(await stores[0].nodes.alive()).toEqual([]);
    }
  });

  test('a database that cannot be used is named in one line, without its password', async () => {
    const latin = await postgres.newDatabase('encoding LATIN1 template template0');
    const refusals = [
      [['--database-url', `postgres://u:hush@127.0.0.1:${await freePort()}/x`], 'ECONNREFUSED'],
      [['--database-url', 'mysql://u:hush@127.0.0.1/x'], 'must look like postgres://'],
      [['--database-url', `${latin}x`], 'does not exist'],
      [['--database-url', latin], 'UTF8'],
      [['--database-url', latin, '--node-url', '127.0.0.1:3000'], 'must look like http://'],
      [['--node-url', 'http://127.0.0.1:3000'], '--database-url'],
    ] as const;
    for (const [flags, cause] of refusals) {
      const { status, stderr } = await classrace(['--host', '127.0.0.1', '--port', '0', ...flags]);
      expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
      expect(stderr).not.toContain('hush');
    }
  });
});
