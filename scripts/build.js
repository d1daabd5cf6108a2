import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compile } from './compile.js';
import { fingerprint, STAMP } from './fingerprint.js';

const sources = fingerprint();
await compile();
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
chmodSync('dist/server/cli/main.js', 0o755);
writeFileSync(STAMP, sources);
