import { execFileSync } from 'node:child_process';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { classrace } from '../../support/cli.js';
import { newFolder } from '../../support/folders.js';
import { describeWith, findProgram } from '../../support/programs.js';

const lines = (count: number, end = '\n') =>
  Array.from({ length: count }, (_, index) => `line ${index + 1}${end}`).join('');

function fileOf(content: string | Buffer) {
  const file = join(newFolder(), 'a file.txt');
  writeFileSync(file, content);
  return file;
}

const systemHead = findProgram(['head']);

describeWith(systemHead, 'Install coreutils for its head.')("beside the system's head", () => {
  test.each([
    ['a long file', lines(30), []],
    ['a short file', lines(3), []],
    ['an empty file', '', []],
    ['a last line without its end', 'one\n\ntwo', []],
    ['CRLF', lines(30, '\r\n'), ['-20']],
    ['lone carriage returns', lines(30, '\r'), ['-n', '2']],
    ['Latin-1', Buffer.from(lines(30, ' é\xff\0\n'), 'latin1'), ['-n3']],
    ['UTF-16', Buffer.from(`\ufeff${lines(30)}`, 'utf16le'), []],
    ['lines over many chunks', lines(40_000), ['-30000']],
  ])('the bytes are the same for %s', async (_, content, flags) => {
    const args = [...flags, fileOf(content)];
    const { bytes, status } = await classrace(['head', ...args]);
    expect(bytes.toString('latin1')).toBe(execFileSync(systemHead!, args).toString('latin1'));
    expect(status).toBe(0);
  });
});

test('a count of 0 prints nothing', async () => {
  expect(await classrace(['head', '-0', fileOf(lines(3))])).toMatchObject({
    stdout: '',
    status: 0,
  });
});

test('a file too large to be read whole is no trouble', async () => {
  const file = fileOf(lines(10));
  truncateSync(file, 2 ** 31 + 1);
  expect((await classrace(['head', file])).stdout).toBe(lines(10));
});

test.each([
  [[], 'Name the file'],
  [['-5'], 'Name the file'],
  [['no-such-file'], 'There is no such file: no-such-file'],
  [['.'], '. is a folder'],
  [['-2.5', 'LICENSE'], 'whole number, not "2.5"'],
  [['-many', 'LICENSE'], 'whole number, not "many"'],
  [['-n', '-3', 'LICENSE'], 'whole number, not "-3"'],
  [['LICENSE', 'LICENSE'], 'only one file'],
])('head %j says: %s', async (args, message) => {
  const { stdout, stderr, status } = await classrace(['head', ...args]);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
  expect([stdout, status]).toEqual(['', 1]);
});
