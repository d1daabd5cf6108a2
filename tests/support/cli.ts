import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { buffer, text } from 'node:stream/consumers';

export const MAIN = fileURLToPath(new URL('../../dist/server/cli/main.js', import.meta.url));

/** Runs the built `classrace` to its end. */
export async function classrace(args: string[], { input = '', env = {} } = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], { env: { ...process.env, ...env } });
  child.stdin.on('error', () => {}).end(input);
  const [bytes, stderr, [status]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { bytes, stdout: bytes.toString(), stderr, status };
}
