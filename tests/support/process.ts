import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { MAIN } from './cli.js';
import { newFolder } from './folders.js';
import { KEY, siteAt } from './site.js';

/** Each of Jest's workers has its own, below those that the system hands out by itself. */
const PORTS = { first: 11_000 + 2500 * (Number(process.env.JEST_WORKER_ID ?? 0) % 8), count: 2500 };
/** Another run on this machine is then unlikely to be at the same port. */
let turn = randomInt(PORTS.count);

/** A port that stays free while a program starts or restarts, as one got by port 0 may not. */
export async function freePort(): Promise<number> {
  for (let tries = 1; ; tries++) {
    const port = PORTS.first + (turn++ % PORTS.count);
    const probe = createServer().listen(port, '127.0.0.1');
    try {
      await once(probe, 'listening');
      await once(probe.close(), 'close');
      return port;
    } catch (error) {
      if (tries === PORTS.count) throw error;
    }
  }
}

interface Options {
  port?: number;
  data?: string;
  flags?: string[];
  env?: Record<string, string>;
  /** The program and its first arguments, in place of this Node and the built `classrace`. */
  command?: string[];
}

/** `classrace serve` as a real process on loopback, which can be killed and started again. */
export async function serverProcess(options: Options = {}) {
  const { port = await freePort(), data = newFolder(), flags = [], env = {} } = options;
  const [program, ...args] = options.command ?? [process.execPath, MAIN];
  const where = ['--port', String(port), '--host', '127.0.0.1', '--data', data];

  async function launch() {
    const child = spawn(program!, [...args, 'serve', ...where, ...flags], {
      env: { ...process.env, CLASSRACE_KEY: KEY, ...env },
    });
    const run = { child, exited: once(child, 'close'), stdout: '', stderr: '' };
    child.stderr.on('data', (chunk) => (run.stderr += chunk));
    await new Promise<void>((resolve, reject) => {
      child.stdout.on('data', (chunk) => (run.stdout += chunk).includes('Ctrl-C') && resolve());
      run.exited.then(() => reject(new Error(run.stderr)), reject);
    });
    return run;
  }

  let run = await launch();
  const site = siteAt(`http://127.0.0.1:${port}`);
  /** Resolves with the exit status. */
  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    run.child.kill(signal);
    return (await run.exited)[0];
  }

  return {
    ...site,
    port,
    data,
    current: () => run,
    signInUrl: () => /http\S+sign-in\S+/.exec(run.stdout)![0],
    kill,
    restart: async () => void (run = await launch()),
    async stop() {
      site.disconnect();
      await kill();
    },
  };
}

export type ServerProcess = Awaited<ReturnType<typeof serverProcess>>;
