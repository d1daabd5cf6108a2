// Runs before anything is installed, so it may import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fingerprint, STAMP } from './fingerprint.js';

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
const versionOf = (folder) => JSON.parse(read(`${folder}/package.json`) ?? '{}').version;

function isInstalled() {
  const { packages } = JSON.parse(read('package-lock.json'));
  return Object.entries(packages).every(
    ([folder, { version, optional }]) => folder === '' || optional || versionOf(folder) === version,
  );
}

function run(label, ...args) {
  console.error(label);
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (!isInstalled()) {
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  run('Installing classrace…', process.env.npm_execpath, 'ci', ...flags);
}
if (read(STAMP) !== fingerprint()) run('Building classrace…', 'scripts/build.js');
