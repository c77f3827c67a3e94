import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ASMR42, BW, folderWith, needsPosix, shell } from './run.ts';

const READERS = [
  'AsmR42 é.s',
  'bw play é.s',
  'bw replay é.s',
  'bw map é.s',
  'bw play idle --from é.s',
];
const WRITERS = ['AsmR42 a -o', 'bw map -q --out', 'bw play idle --cycles 42 --json --replay'];
const SOURCE = { 'a.s': '.space 3000' };
const isRoot = process.getuid?.() === 0;

/** One line on the error stream, so no stack trace, and exit code 1. */
async function expectRefusal(line: string, cwd: string, message: string) {
  const ran = await shell(line, { cwd });
  expect(ran).toMatchObject({ code: 1, stderr: `${line.match(/AsmR42|bw/)}: ${message}\n` });
  return ran;
}

test.each(READERS)('%s names a missing file, a folder and an unreadable file', async (line) => {
  needsPosix();
  const locked = folderWith(isRoot ? {} : { 'é.s': '' });
  // No permission stops root, but a loop of links does.
  if (isRoot) symlinkSync('é.s', join(locked, 'é.s'));
  else chmodSync(join(locked, 'é.s'), 0);
  const unread = (cause: string) => `cannot read é.s: ${cause}`;
  // A folder may be a bot, whatever its name.
  const noBot =
    'cannot run é.s: it is a folder with no bot: x is not one of bot, bot.sh, bot.mjs, bot.js, bot.cjs, bot.ts, bot.py, or robot.s with no other code';
  const asFolder = line === 'bw play é.s' ? noBot : unread('it is a folder, not a file');
  const causes = [
    [folderWith(), unread('no such file or folder')],
    [folderWith({ 'é.s/x': '' }), asFolder],
    [locked, unread(isRoot ? 'its symbolic links form a loop' : 'permission denied')],
  ];
  await Promise.all(causes.map(([cwd, message]) => expectRefusal(line, cwd, message)));
});

test('an empty, a foreign and an endless file are each refused for what they are', async () => {
  const cwd = folderWith({ empty: '', text: 'hello' });
  await expectRefusal('bw replay empty', cwd, 'cannot read empty: it is empty, not a replay');
  await expectRefusal('bw map text', cwd, 'cannot read text: it is not a map (PNG or binary)');
  await expectRefusal(
    'bw replay /dev/zero',
    cwd,
    'cannot read /dev/zero: it is larger than the limit of 201326592 bytes',
  );
});

describe.each(WRITERS)('%s', (line) => {
  test('names a path that cannot be written, before any result', async () => {
    const cwd = folderWith({ ...SOURCE, 'folder/x': '' });
    const refusals = await Promise.all([
      expectRefusal(`${line} no/é`, cwd, 'cannot write no/é: no such file or folder'),
      expectRefusal(`${line} folder`, cwd, 'cannot write folder: it is a folder, not a file'),
    ]);
    expect(refusals.map(({ stdout }) => stdout)).toEqual(['', '']);
  });

  test('leaves the older file whole when a write fails half-way', async () => {
    const cwd = folderWith({ ...SOURCE, out: 'older' });
    const { code, stderr } = await shell(`ulimit -f 1; ${line} out --force`, { cwd });
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/: cannot write out: file too large\n$/),
    ]);
    expect(readdirSync(cwd).sort()).toEqual(['a.s', 'out']);
    expect(readFileSync(join(cwd, 'out'), 'utf8')).toBe('older');
  });
});

test.each(WRITERS)('%s refuses an empty name, and that of a new folder', async (line) => {
  const cwd = folderWith(SOURCE);
  await Promise.all([
    expectRefusal(`${line} ''`, cwd, 'cannot write "": it is not the name of a file'),
    expectRefusal(`${line} new/`, cwd, 'cannot write new/: it is not the name of a file'),
  ]);
  expect(readdirSync(cwd)).toEqual(['a.s']);
});

test('- is the standard output, which a file never shares with text', async () => {
  const cwd = folderWith(SOURCE);
  expect((await shell('AsmR42 a -o -', { cwd })).stdout).toMatch(/^R42O/);
  for (const line of ['AsmR42 a -l -o -', 'bw play idle --json --replay /dev/stdout']) {
    expect(await shell(line, { cwd })).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('the standard output'),
    });
  }
  expect(readdirSync(cwd)).toEqual(['a.s']);
});

test('a file of the game is not taken for a bot that lacks chmod +x', async () => {
  needsPosix();
  const cwd = folderWith({ match: 'BWRP' });
  await expectRefusal('bw play match', cwd, 'cannot read match: it is a replay, not a bot');
});

// No permission stops root, so it runs the commands as `nobody`, if that user can reach them.
const asUser = isRoot ? { uid: 65_534, gid: 65_534 } : {};
const runAsUser = (args: string[], cwd?: string) =>
  spawnSync(process.execPath, args, { ...asUser, cwd, encoding: 'utf8' });

test.runIf(runAsUser([BW, '--version']).status === 0)('a missing permission is named', () => {
  needsPosix();
  const cwd = folderWith({ 'bot.mjs': '', 'a.s': '.include "shut/b.i"', 'shut/b.i': '' });
  chmodSync(cwd, 0o755);
  for (const name of ['bot.mjs', 'shut']) chmodSync(join(cwd, name), 0);
  const [play, assemble] = [runAsUser([BW, 'play', 'bot.mjs'], cwd), runAsUser([ASMR42, 'a'], cwd)];
  chmodSync(join(cwd, 'shut'), 0o755);
  expect([play.status, play.stderr]).toEqual([1, 'bw: cannot read bot.mjs: permission denied\n']);
  expect(assemble.stderr).toContain('cannot read shut/b.i: permission denied');
});

test('bw new leaves nothing when a write fails, and refuses a file for a folder', async () => {
  const cwd = folderWith({ file: '' });
  await expectRefusal('ulimit -f 1; bw new a/b', cwd, 'cannot write a/b/bot.mjs: file too large');
  await expectRefusal('bw new file', cwd, 'cannot make the folder file: it is a file');
  expect(readdirSync(cwd)).toEqual(['file']);
});

describe.runIf(existsSync('/dev/full'))('a full disk', () => {
  test.each(WRITERS)('is named by %s', async (line) => {
    const { stdout } = await expectRefusal(
      `${line} /dev/full`,
      folderWith(SOURCE),
      'cannot write /dev/full: the disk is full',
    );
    if (line.includes('play')) expect(JSON.parse(stdout).cycle).toBe(42);
  });

  test.each(['AsmR42 a -l', 'bw map', 'bw play idle --cycles 42 --json'])(
    'is named when %s prints',
    (line) =>
      expectRefusal(
        `${line} > /dev/full`,
        folderWith(SOURCE),
        'cannot write the output: the disk is full',
      ),
  );
});

test.each(['AsmR42 a -d', 'bw map', 'bw --help'])(
  '%s ends quietly on a closed pipe',
  async (line) => {
    expect(await shell(`${line} | true`, { cwd: folderWith(SOURCE) })).toEqual({
      code: 0,
      stdout: '',
      stderr: '',
    });
  },
);
