import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { MAIN } from './cli.js';
import { newFolder } from './folders.js';
import { KEY, siteAt } from './site.js';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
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
