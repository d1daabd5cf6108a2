// Needs the npm registry, so `npm test` leaves it out: run it with `npm run test:install`.
import { execFile } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { newFolder } from '../support/folders.js';
import { serverProcess, type ServerProcess } from '../support/process.js';

jest.setTimeout(600_000);

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const NPM = [process.execPath, process.env.npm_execpath!];
const clone = newFolder();
let server: ServerProcess | undefined;

async function run(cwd: string, ...[program, ...args]: string[]) {
  return (await promisify(execFile)(program, args, { cwd })).stdout;
}

beforeAll(async () => {
  const filter = (path: string) => !['node_modules', 'dist', '.git'].includes(basename(path));
  cpSync(ROOT, clone, { recursive: true, filter });
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.org'];
  await run(clone, 'git', 'init');
  await run(clone, 'git', 'add', '.');
  await run(clone, 'git', ...author, 'commit', '--quiet', '--message', 'All of it');
});
afterEach(() => server?.stop());

/** Races, exports the results, and loads each page with its script. */
async function expectARace(command: string[]) {
  server = await serverProcess({ command });
  const room = await server.openRoom();
  const sam = await room.join('Sam');
  await room.start('number', { settings: { upper: 2 } });
  await sam.until(({ phase }) => phase === 'racing');
  for (const guess of [1, 2]) await sam.move({ guess });
  await sam.until(({ phase }) => phase === 'results');
  expect((await room.results()).rounds[0].players).toMatchObject([{ name: 'Sam', finished: true }]);

  const sheet = await server.api('GET', `/api/rooms/${room.id}/results.xlsx`);
  expect(sheet.body.subarray(0, 2).toString()).toBe('PK');
  for (const path of ['/', '/host', `/screen/${room.code}`]) {
    const page = (await server.api('GET', path)).body.toString();
    const script = /src="(assets\/.+?)"/.exec(page)![1];
    expect((await server.api('GET', `/${script}`)).status).toBe(200);
  }
}

async function expectToWorkInstalled(source: string) {
  const folder = newFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, ...NPM, 'install', '--no-audit', '--no-fund', source);

  expect(await run(folder, ...NPM, 'exec', '--no', '--', 'classrace', '--help')).toMatch(/serve/);
  const program = `
    const { Maze } = await import('classrace/shared');
    const { join } = await import('classrace/client');
    console.log(typeof Maze, typeof join);`;
  const printed = await run(folder, process.execPath, '--input-type=module', '--eval', program);
  expect(printed.trim()).toBe('function function');
  const main = join(folder, 'node_modules/classrace/dist/server/cli/main.js');
  await expectARace([process.execPath, main]);
}

test('in a fresh clone, npm start alone installs, builds and reaches the command', async () => {
  expect(await run(clone, ...NPM, 'start', '--', '--help')).toContain('Usage: classrace serve');
  await expectARace([process.execPath, join(clone, 'dist/server/cli/main.js')]);
});

test('installed from the file that npm pack makes, it runs a race', async () => {
  const packed = newFolder();
  await run(clone, ...NPM, 'pack', '--pack-destination', packed);
  await expectToWorkInstalled(join(packed, readdirSync(packed)[0]));
});

test('installed from a git URL, it runs a race', () =>
  expectToWorkInstalled(`git+${pathToFileURL(clone).href}`));
