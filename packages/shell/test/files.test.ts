import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { explainError, readFileBounded, writeFileAtomic } from '@private/shell';
import { scratchFolder } from '@private/testing';
import { expect, test } from 'vitest';

// Windows lacks permission bits and devices, and lets few users make links.
const onPosix = test.skipIf(process.platform === 'win32');

onPosix('a file is replaced whole, and keeps its permissions', () => {
  const folder = scratchFolder();
  const path = join(folder, `é${'a'.repeat(240)}`);
  writeFileAtomic(path, 'a long first text');
  chmodSync(path, 0o600);
  writeFileAtomic(path, Uint8Array.of(1, 2));
  expect([...readFileSync(path)]).toEqual([1, 2]);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toHaveLength(1);
});

onPosix('a name that leaves no room for a temporary one is refused, and its file is kept', () => {
  const path = join(scratchFolder(), 'a'.repeat(255));
  writeFileSync(path, 'old');
  expect(() => writeFileAtomic(path, 'new')).toThrow('name too long');
  expect(readFileSync(path, 'utf8')).toBe('old');
});

onPosix('a link stays a link, even to a file that is not there yet', () => {
  const folder = scratchFolder();
  symlinkSync('target', join(folder, 'link'));
  for (const text of ['first', 'second']) {
    writeFileAtomic(join(folder, 'link'), text);
    expect(readFileSync(join(folder, 'target'), 'utf8')).toBe(text);
  }
  expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
});

onPosix.each([
  ['missing/file', 'no such file or folder'],
  ['.', 'it is a folder, not a file'],
  ['plain/file', 'a part of the path is not a folder'],
  ['loop', 'its symbolic links form a loop'],
])('%s is refused in plain words', (name, words) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'plain'), '');
  symlinkSync('loop', join(folder, 'loop'));
  const path = join(folder, name);
  expect(() => writeFileAtomic(path, '')).toThrow(`cannot write ${path}: ${words}`);
  expect(() => readFileBounded(path, 1)).toThrow(`cannot read ${path}: ${words}`);
  expect(readdirSync(folder)).toEqual(['loop', 'plain']);
});

test('a refused permission names its path', () => {
  const error = Object.assign(new Error('EACCES: …'), { code: 'EACCES', path: 'map.png' });
  expect(explainError(error)).toBe('map.png: permission denied');
});

onPosix('reading stops at the limit, for an endless device too', () => {
  const path = join(scratchFolder(), 'file');
  const text = '0123456789'.repeat(20_000);
  writeFileSync(path, text);
  expect(readFileBounded(path, 200_000).toString()).toBe(text);
  expect(() => readFileBounded(path, 199_999)).toThrow('larger than the limit of 199999 bytes');
  expect(() => readFileBounded('/dev/zero', 100_000)).toThrow('larger than the limit');
});
