// Rebuilds and restarts the server whenever a source file changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { compile } from './compile.js';
import { SOURCES } from './fingerprint.js';

const SETTLE_MS = 100;
let server;
let timer;
let restarted = restart();

async function restart() {
  if (server?.kill()) await once(server, 'exit');
  try {
    await compile();
  } catch {
    return; // esbuild has printed the error, and the next save tries again.
  }
  const args = ['dist/server/cli/main.js', 'serve', ...process.argv.slice(2)];
  server = spawn(process.execPath, args, { stdio: 'inherit' });
}

for (const folder of SOURCES) {
  watch(folder, { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => (restarted = restarted.then(restart)), SETTLE_MS);
  });
}
