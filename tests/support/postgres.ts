import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { newFolder } from './folders.js';
import { freePort } from './process.js';
import { describeWith, findProgram } from './programs.js';

const DEBIAN = '/usr/lib/postgresql';
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort().reverse() : [];
const initdb = findProgram(
  ['initdb'],
  versions.map((version) => join(DEBIAN, version, 'bin')),
);

export const describePostgres = describeWith(initdb, 'Install PostgreSQL, with initdb on PATH.');

/** PostgreSQL refuses to run as root. */
function unprivileged(folder: string) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((which) => Number(execFileSync('id', [which, 'nobody'])));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

export async function query(url: string, text: string): Promise<any[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** A real PostgreSQL in a temporary folder, on a loopback port. `settings` are NAME=VALUE. */
export async function startPostgres(settings: string[] = []) {
  if (!initdb) throw new Error('Install PostgreSQL, with initdb on PATH.');
  const [folder, port] = [newFolder(), await freePort()];
  const options = { cwd: folder, ...unprivileged(folder) };
  const making = '-U classrace -A trust -E UTF8 --locale C --no-sync'.split(' ');
  await promisify(execFile)(initdb, ['-D', folder, ...making], options);
  const where = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories='];
  const args = ['-D', folder, ...[...where, ...settings].flatMap((setting) => ['-c', setting])];

  async function launch() {
    const child = spawn(join(dirname(initdb!), 'postgres'), args, options);
    const exited = once(child, 'close');
    let log = '';
    await new Promise<void>((resolve, reject) => {
      child.stderr.on('data', (chunk) => (log += chunk).includes('ready to accept') && resolve());
      exited.then(() => reject(new Error(log)), reject);
    });
    return { child, exited };
  }

  let run = await launch();
  let made = 0;
  const urlOf = (name: string) => `postgres://classrace@127.0.0.1:${port}/${name}`;
  /** SIGINT is an orderly shutdown. After SIGQUIT it must recover from its log, as after a crash. */
  async function kill(signal: 'SIGINT' | 'SIGQUIT') {
    run.child.kill(signal);
    await run.exited;
  }

  return {
    port,
    pid: () => run.child.pid!,
    /** The URL of a new, empty database. */
    async newDatabase(clauses = '') {
      const name = `test${++made}`;
      await query(urlOf('postgres'), `create database ${name} ${clauses}`);
      return urlOf(name);
    },
    kill,
    restart: async () => void (run = await launch()),
    async stop() {
      await kill('SIGQUIT');
      rmSync(folder, { recursive: true });
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
