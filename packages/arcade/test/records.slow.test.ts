import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { codeBlocks, scratchFolder } from '@private/testing';
import { expect, test } from 'vitest';
import { openRecords } from '../src/boa/records.ts';
import { bin } from './terminal.ts';

const GOLDEN = readFileSync(new URL('golden/boa-records-v1.json', import.meta.url), 'utf8');
const GOLDEN_SCORES = { arena: 120, 'arena-untimed': 1670, maze: 40, 'maze-untimed': 0 };

function fileWith(content) {
  const path = join(scratchFolder(), 'retro-arcade', 'boa-records.json');
  mkdirSync(dirname(path));
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

test('version 1 is written as it always was, and as the manual shows', () => {
  const path = join(scratchFolder(), 'données', 'new', 'records.json');
  const records = openRecords(path, 'en');
  for (const [mode, score] of Object.entries(GOLDEN_SCORES)) records.offer(mode, score);
  expect(readFileSync(path, 'utf8')).toBe(GOLDEN);
  expect(readdirSync(dirname(path))).toEqual(['records.json']);
  expect(codeBlocks('docs/games/boa.md', 'json')).toEqual([GOLDEN]);
});

test.each([
  ['as written', GOLDEN],
  ['with a mark and CRLF', `\ufeff${GOLDEN.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${GOLDEN}`, 'utf16le')],
  ['as big-endian UTF-16', Buffer.from(`\ufeff${GOLDEN}`, 'utf16le').swap16()],
])('version 1 opens %s', (_, content) => {
  expect(openRecords(fileWith(content), 'en')).toMatchObject({
    best: GOLDEN_SCORES,
    problems: new Set(),
  });
});

test('two games at once lose no record', () => {
  const path = fileWith(undefined);
  const [first, second] = [openRecords(path, 'en'), openRecords(path, 'en')];
  first.offer('arena', 90);
  first.offer('maze', 30);
  second.offer('arena', 50);
  second.offer('arena-untimed', 70);
  expect(openRecords(path, 'en').best).toMatchObject({ arena: 90, maze: 30, 'arena-untimed': 70 });
});

test('a game waits for another that is in the middle of saving', async () => {
  const path = fileWith(undefined);
  const records = openRecords(path, 'en');
  mkdirSync(`${path}.lock`);
  const other = new Worker(
    `const fs = require('node:fs');
     const { path, text } = require('node:worker_threads').workerData;
     setTimeout(() => { fs.writeFileSync(path, text); fs.rmdirSync(path + '.lock'); }, 200);`,
    { eval: true, workerData: { path, text: GOLDEN } },
  );
  await new Promise((resolve) => other.once('online', resolve));
  records.offer('maze', 50);
  await new Promise((resolve) => other.once('exit', resolve));
  expect(openRecords(path, 'en').best).toEqual({ ...GOLDEN_SCORES, maze: 50 });
});

test('the lock of a game that was killed is taken over', () => {
  const path = fileWith(GOLDEN);
  mkdirSync(`${path}.lock`);
  utimesSync(`${path}.lock`, 0, 0);
  openRecords(path, 'en').offer('arena', 130);
  expect(openRecords(path, 'en').best.arena).toBe(130);
});

test('a way of playing that this version does not know keeps its record', () => {
  const path = fileWith(GOLDEN.replace('"maze":', '"cylinder":'));
  openRecords(path, 'en').offer('arena', 130);
  expect(JSON.parse(readFileSync(path, 'utf8')).records.cylinder).toBe(40);
});

test.each([
  ['empty', ''],
  ['cut', GOLDEN.slice(0, 70)],
  ['null', 'null'],
  ['negative', GOLDEN.replace('120', '-1')],
  ['not a number', GOLDEN.replace('120', '"many"')],
  ['huge', ' '.repeat(100_000)],
])('a file that is %s is kept aside and reported, and replaces no earlier one', (_, content) => {
  const path = fileWith(content);
  writeFileSync(`${path}.damaged-1`, 'earlier');
  const records = openRecords(path, 'en');
  records.offer('arena', 10);
  expect([...records.problems]).toEqual([
    `${path} is damaged, and was kept aside as ${path}.damaged-2`,
  ]);
  expect(readFileSync(`${path}.damaged-2`, 'utf8')).toBe(content);
  expect(openRecords(path, 'en').best.arena).toBe(10);
});

test('a file from a newer version is left alone', () => {
  const newer = GOLDEN.replace('"version": 1', '"version": 2');
  const path = fileWith(newer);
  const records = openRecords(path, 'en');
  records.offer('arena', 9000);
  expect([...records.problems]).toEqual([expect.stringContaining('newer version')]);
  expect(readFileSync(path, 'utf8')).toBe(newer);
});

test('when nothing can be saved, the record lasts for the session', () => {
  const path = fileWith(undefined);
  rmSync(dirname(path), { recursive: true });
  writeFileSync(dirname(path), 'a file where the folder should be');
  const records = openRecords(path, 'en');
  records.offer('arena', 10);
  expect(records.best.arena).toBe(10);
  expect([...records.problems].join()).toContain('retro-arcade');
});

test('boa --records prints them, with no terminal', () => {
  const env = { XDG_DATA_HOME: dirname(dirname(fileWith(GOLDEN))) };
  const { status, stdout } = spawnSync(process.execPath, [bin('boa'), '--records'], {
    env,
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([0, 'arena 120\narena-untimed 1670\nmaze 40\nmaze-untimed 0\n']);
});
