import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'classrace-'));
  // Under root, PostgreSQL and nginx run as other users, who must be able to pass through.
  chmodSync(folder, 0o711);
  process.env.CLASSRACE_TEST_FOLDER = folder;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
}
