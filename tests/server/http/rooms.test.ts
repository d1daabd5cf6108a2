import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { lanAddresses } from '../../../server/site.js';
import { answerSum } from '../../support/play.js';
import { testServer, type TestServer } from '../../support/server.js';
import { KEY } from '../../support/site.js';

let server: TestServer;
beforeAll(async () => void (server = await testServer()));
afterAll(() => server.stop());

test('a new room has a code that spells nothing, a join link and a screen key', async () => {
  const { status, body } = await server.api('POST', '/api/rooms', { title: 'Year 7' });
  expect(status).toBe(201);
  expect(body.code).toMatch(/^[^AEIOUYL01]{6}$/);
  expect(body.joinUrl).toBe(`${server.url}/j/${body.code}`);
  expect((await server.api('GET', `/api/join/${body.code.toLowerCase()}`)).body).toEqual({
    socketPath: '/socket.io',
  });
  expect((await server.api('GET', '/api/rooms')).body.rooms[0]).toMatchObject({
    id: body.id,
    title: 'Year 7',
  });
});

test.each([
  ['{"maxPlayers": 10001}', 400, /maxPlayers.*10000/],
  ['{"maxplayers": 5}', 400, /maxplayers/],
  ['{"title": ', 400, /not valid JSON/],
  [`{"title": "${'x'.repeat(17_000)}"}`, 413, /16 kB/],
])('a bad body gets an error that names the cause (%#)', async (body, status, message) => {
  const headers = { authorization: `Bearer ${KEY}` };
  const response = await fetch(`${server.url}/api/rooms`, { method: 'POST', headers, body });
  expect([response.status, (await response.json()).error.message]).toEqual([
    status,
    expect.stringMatching(message),
  ]);
});

test('the metrics count connections, rooms, moves and commits', async () => {
  const room = await server.openRoom();
  await room.start('arithmetic');
  await answerSum(await room.join('Ann'));
  const text = (await server.api('GET', '/metrics')).body.toString();
  for (const line of [
    /^classrace_connections 2$/m,
    /^classrace_rooms 2$/m,
    /^classrace_moves_total 1$/m,
    /^classrace_commit_seconds_count [1-9]/m,
  ]) {
    expect(text).toMatch(line);
  }
});

test("the join address is the classroom network's, before a virtual or self-assigned one", () => {
  const at = (address: string, more = {}): any => [
    { address, family: 'IPv4', internal: false, ...more },
  ];
  const interfaces = {
    lo: at('127.0.0.1', { internal: true }),
    eth0: at('169.254.3.4'),
    docker0: at('172.17.0.1'),
    'vEthernet (WSL)': at('172.20.0.1'),
    'Wi-Fi': [...at('fe80::1', { family: 'IPv6' }), ...at('192.168.1.20')],
  };
  expect(lanAddresses(interfaces)).toEqual([
    '192.168.1.20',
    '172.17.0.1',
    '172.20.0.1',
    '169.254.3.4',
  ]);
});

test('the host can pick another of the addresses, and no other', async () => {
  const room = await server.openRoom();
  server.services.site.addresses = () => ['http://first.test', 'http://second.test'];
  expect(await room.host.command({ type: 'address', address: 'http://third.test' })).toMatchObject({
    ok: false,
  });
  await room.command({ type: 'address', address: 'http://second.test' });
  expect((await room.screen()).view!.room!.joinUrl).toBe(`http://second.test/j/${room.code}`);
});
