import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { DatabaseSync } from '@photostructure/sqlite';
import { classrace } from '../../support/cli.js';
import { newFolder } from '../../support/folders.js';
import { answerSum } from '../../support/play.js';
import { serverProcess, type ServerProcess } from '../../support/process.js';
import { when } from '../../support/site.js';

let server: ServerProcess | undefined;
afterEach(() => server?.stop());

async function failure(flags: string[], env = {}) {
  const where = ['--host', '127.0.0.1', '--port', '0', '--data', newFolder()];
  const { status, stderr } = await classrace(['serve', ...where, ...flags], { env });
  expect(status).not.toBe(0);
  expect(stderr).not.toMatch(/\n\s+at /);
  return stderr;
}

test('seats, tries, scores and the clock survive kill -9', async () => {
  server = await serverProcess();
  const room = await server.openRoom();
  const [ann, bo] = [await room.join('Ann'), await room.join('Bo')];
  await room.start('arithmetic', { seconds: 600 });
  await answerSum(ann);
  await answerSum(bo, 1);
  await room.command({ type: 'pause' });
  const paused = await bo.until((view) => view.phase === 'paused');
  const results = await room.results();

  await server.kill();
  await when(bo, () => bo.status === 'reconnecting');
  await server.restart();
  await when(bo, () => bo.status === 'connected');
  expect(bo.view).toEqual(paused);
  expect(await room.results()).toEqual(results);

  await room.command({ type: 'resume' });
  const resumed = await bo.until((view) => view.phase === 'racing');
  await server.kill();
  const madeWhileDown = answerSum(bo);
  await server.restart();
  expect(await madeWhileDown).toMatchObject({
    outcome: { verdict: 'correct', points: 5 },
    me: { seq: 2, rank: 2 },
  });
  expect(bo.view!.remainingMs).toBeLessThanOrEqual(resumed.remainingMs!);
});

(process.platform === 'win32' ? test.skip : test)(
  'Ctrl-C stops the server cleanly, mid-round',
  async () => {
    server = await serverProcess();
    const room = await server.openRoom();
    const ann = await room.join('Ann', { transports: ['polling'] });
    await room.start('arithmetic');
    await answerSum(ann);
    expect(await server.kill('SIGINT')).toBe(0);
    await server.restart();
    expect((await answerSum(ann)).me.points).toBe(20);
  },
);

test('the printed link signs in once, and no log line holds a secret or a name', async () => {
  server = await serverProcess({ flags: ['--log-level', 'debug'] });
  const follow = async () =>
    (await fetch(server!.signInUrl(), { redirect: 'manual' })).headers.get('set-cookie');
  const cookie = (await follow())!.split(';')[0];
  expect(await follow()).toBeNull();
  expect((await fetch(`${server.url}/api/rooms`, { headers: { cookie } })).status).toBe(200);

  const room = await server.openRoom();
  const pupil = await room.join('Wilhelmina');
  await server.kill('SIGTERM');
  const { stderr } = server.current();
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toContain('room opened');
  const secrets = [
    'Wilhelmina',
    pupil.seat,
    room.screenKey,
    room.code,
    cookie.split('=')[1],
    server.signInUrl().split('/').at(-1)!,
  ];
  expect(secrets.filter((secret) => stderr.includes(secret))).toEqual([]);
});

test('a port or a data folder in use is refused, and the first server plays on', async () => {
  server = await serverProcess();
  expect(await failure(['--port', String(server.port)])).toContain(`Port ${server.port} is in use`);
  expect(await failure(['--data', server.data])).toContain('in use by another classrace server');
  expect((await server.api('POST', '/api/rooms')).status).toBe(201);
});

test('an unwritable data folder and bad flags each get a plain sentence', async () => {
  const file = join(newFolder(), 'a-file');
  writeFileSync(file, '');
  expect(await failure(['--data', join(file, 'below')])).toContain('cannot be written to');
  expect(await failure(['--port', 'eighty'])).toContain('whole number from 0 to 65535');
  expect(await failure([], { CLASSRACE_PUBLIC_URL: 'school.example' })).toContain(
    'must look like https://',
  );
  expect(await failure([], { CLASSRACE_KEY: 'short' })).toContain('16 characters or more');
  expect(await failure(['--trust-proxy', 'nginx'])).toContain('must list IP addresses or subnets');
  expect(await failure(['--database-url', ''])).toContain('must look like postgres://');
  expect((await classrace(['bakup'])).stderr).toContain('"bakup" is not a command');
});

test.each(['12#secret', '12/secret', '12?secret'])(
  'the password %s in a database URL is refused with how to write it, and not printed',
  async (password) => {
    const said = await failure(['--database-url', `postgres://me:${password}@127.0.0.1/db`]);
    expect(said).toContain('postgres://USER:PASSWORD@HOST/DATABASE');
    expect(said).toContain('write %23 for #');
    expect(said).not.toContain('secret');
  },
);

test.each([
  [['--databse-url=postgres://me:a@secret@127.0.0.1/db'], 'postgres://me:…@127.0.0.1/db'],
  [['postgres://me:secret@127.0.0.1/db'], 'postgres://me:…@127.0.0.1/db'],
  [['postgres://me:my secret@127.0.0.1/db'], 'postgres://me:…@127.0.0.1/db'],
  [['postgres:/me:secret@127.0.0.1/db'], 'postgres:/me:…@127.0.0.1/db'],
  [['postgres//me:secret@127.0.0.1/db'], 'postgres//me:…@127.0.0.1/db'],
  [['--data', 'postgres://me:secret@127.0.0.1/db'], 'A database is named with --database-url'],
  [['--data', 'postgres//me:secret@127.0.0.1/db'], 'It must be a folder'],
  [['--data', '"postgres://me:secret@127.0.0.1/db"'], 'It must be a folder'],
  [['--data', 'mysql://me:secret@127.0.0.1/db'], 'It must be a folder'],
  [['--node-url', 'postgres://127.0.0.1/db?password=secret&user=me'], '?password=…&user=me'],
  [['--node-url', "postgres://127.0.0.1/db?password=my'secret"], "?password=…' is invalid"],
])(
  'a database URL in the wrong place, %j, is quoted without its password',
  async (flags, shown) => {
    const said = await failure(flags);
    expect(said).toContain(shown);
    expect(said).not.toContain('secret');
  },
);

test('a variable that is left blank is not set', async () => {
  const blank = ['PUBLIC_URL', 'TRUST_PROXY', 'KEEP_DAYS', 'DATABASE_URL', 'NODE_URL', 'LOG_LEVEL'];
  const env = Object.fromEntries(blank.map((name) => [`CLASSRACE_${name}`, '']));
  server = await serverProcess({ env });
  expect((await server.api('POST', '/api/rooms')).status).toBe(201);
});

test('--version prints the version of the package', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect((await classrace(['--version'])).stdout).toBe(`${version}\n`);
});

test('data from a newer release is refused', async () => {
  server = await serverProcess();
  await server.kill();
  const file = new DatabaseSync(join(server.data, 'classrace.db'));
  file.exec(`insert into kysely_migration values ('999-future', '9999-01-01')`);
  file.close();
  expect(await failure(['--data', server.data])).toContain('written by a newer classrace');
});
