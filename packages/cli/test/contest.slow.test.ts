import {
  appendFileSync,
  cpSync,
  existsSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { decodeReplay } from '@bw/server-core';
import { encodeTerrain, generateTerrain } from '@bw/terrain';
import { repositoryPath } from '@private/testing';
import { describe, expect, test } from 'vitest';
import { contents, json, module, QUICK } from './contests.ts';
import { EVENTUALLY } from './processes.ts';
import { BW, bw, folderWith, needsPosix, start, startBw } from './run.ts';

const ROLL = 'move 42, (FE01h)';
const hashes = ({ matches }) => matches.map(({ hash }) => hash);
const names = ({ entrants }) => entrants.map(({ name }) => name);
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

describe('entrants', () => {
  test('that cannot play are named and left out, and enter once they are mended', async () => {
    const cwd = folderWith({
      'typo/robot.s': 'mvoe 1, 2',
      'throws/bot.mjs': "throw new Error('no plan');",
      'unbuilt/bot.c': '',
      'unbuilt/robot.s': ROLL,
      'empty/notes.txt': '',
      // It changes only the copy of one match.
      'vandal/bot.mjs': `import { appendFileSync } from 'node:fs';
        ${module("appendFileSync(new URL(import.meta.url), ')'); await computer.readGameInfo();")}`,
    });
    const first = await json(
      'tournament typo throws unbuilt empty vandal idle --no-sandbox --maps 2 --workers 1 -o out',
      cwd,
    );
    expect(first.leftOut).toEqual([
      { name: 'typo', reason: expect.stringMatching(/robot\.s:1.*mvoe/) },
      { name: 'throws', reason: 'no plan' },
      { name: 'unbuilt', reason: expect.stringContaining('compile it first') },
      { name: 'empty', reason: expect.stringContaining('it is a folder with no bot') },
    ]);
    expect(first.stderr).toContain('throws is left out: no plan');
    expect(first.table).toMatchObject([
      { played: 4, failures: 0 },
      { played: 4, failures: 0 },
    ]);

    writeFileSync(join(cwd, 'typo/robot.s'), ROLL);
    const second = await json('tournament typo --no-sandbox -o out', cwd);
    expect([names(second), second.leftOut.length]).toEqual([['vandal', 'idle', 'typo'], 3]);

    const lone = await bw(['tournament', 'throws', 'idle', '--no-sandbox', '-o', 'none'], { cwd });
    expect([lone.code, existsSync(join(cwd, 'none'))]).toEqual([1, false]);
  });

  test('are one each, through a link and whichever file is the main one', async () => {
    needsPosix();
    const cwd = folderWith({
      'all/ann/bot.js': 'module.exports = () => {};',
      'all/bob/robot.s': ROLL,
    });
    symlinkSync('ann', join(cwd, 'all/alias'));
    symlinkSync('all', join(cwd, 'link'));
    const first = await json(
      'tournament all/alias all/ann all/bob --no-sandbox --maps 1 -o out',
      cwd,
    );
    expect(names(first)).toEqual(['ann', 'bob']);
    expect(
      (await json('tournament link/ann link/bob out out.private -o out', cwd)).entrants,
    ).toEqual(first.entrants);
    writeFileSync(join(cwd, 'all/ann/bot.mjs'), module(''));
    const second = await json('tournament link/ann --replace --no-sandbox -o out', cwd);
    expect([names(second), second.leftOut]).toEqual([['ann', 'bob'], undefined]);
    expect(second.entrants[0].fingerprint).not.toBe(first.entrants[0].fingerprint);
  });

  test('play as they entered, with all that they load, until they are replaced', async () => {
    const cwd = folderWith({
      'mine/bot.cjs': `const { readFileSync } = require('node:fs');
        const said = [require('./strategy'), readFileSync(__dirname + '/plan.txt', 'utf8')];
        module.exports = () => console.log(said.join());`,
      'mine/strategy.js': "module.exports = 'old';",
      'mine/plan.txt': 'old',
    });
    const said = () =>
      Object.entries(contents(cwd, 'out/matches')).flatMap(([name, text]) =>
        name.endsWith('.txt') ? text : [],
      );
    await json('tournament mine --no-sandbox idle --maps 1 -o out', cwd);
    writeFileSync(join(cwd, 'mine/strategy.js'), "module.exports = 'new';");
    writeFileSync(join(cwd, 'mine/plan.txt'), 'new');
    const grown = await json('tournament mine --no-sandbox idle --maps 2 -o out', cwd);
    expect(grown.stderr).toContain('mine has changed since it entered (plan.txt)');
    expect(said()).toEqual(Array(4).fill('old,old\n'));
    await json('tournament mine --no-sandbox --replace -o out', cwd);
    expect(said()).toEqual(Array(4).fill('new,new\n'));
  });
});

test('a folder takes late entrants and maps, and ends as if they had been there', async () => {
  const painted = encodeTerrain(generateTerrain({ seed: 9, style: 'flat', width: 192 }));
  const cwd = folderWith({ 'a/x.s': ROLL, 'b/x.s': 'nop 1', 'wide.bwm': painted });
  await json('tournament a/x.s raider --maps 1 --seed 1 -o out', cwd);
  const before = contents(cwd, 'out/matches');
  const late = await bw('tournament b/x.s --maps 2 --map wide.bwm -o out'.split(' '), { cwd });
  expect(late.stderr).toContain('Resuming: 2 of 18 matches');
  expect(contents(cwd, 'out/matches')).toMatchObject(before);
  const grown = JSON.parse(read(cwd, 'out/results.json'));
  expect(names(grown)).toEqual(['x.s', 'raider', 'b/x.s']);
  expect(hashes(grown)).toEqual(
    hashes(await json('tournament a/x.s raider b/x.s --maps 2 --map wide.bwm', cwd)),
  );
  const { replay } = decodeReplay(readFileSync(join(cwd, 'out', grown.matches.at(-1).replay)));
  expect(replay.start.terrain.width).toBe(192);
});

test('edited and foreign records are named, and played again', async () => {
  const cwd = folderWith({ 'a.s': ROLL, 'other/a.s': 'nop 1' });
  await json('tournament a.s idle --maps 1 -o out', cwd);
  await json('tournament other/a.s idle --maps 1 -o foreign', cwd);
  const whole = contents(cwd, 'out');
  const edited = join(cwd, 'out/matches/map001-1-a_s-vs-2-idle.json');
  writeFileSync(edited, read(edited).replace('"rank":2', '"rank":1'));
  for (const ending of ['json', 'bwr']) {
    const name = `matches/map001-2-idle-vs-1-a_s.${ending}`;
    cpSync(join(cwd, 'foreign', name), join(cwd, 'out', name));
  }
  const { stderr } = await json('tournament --resume -o out', cwd);
  expect(stderr.match(/counts as unplayed: .*map001/g)).toHaveLength(2);
  expect(contents(cwd, 'out')).toEqual(whole);
});

test('Swiss rounds of eight, on a secret seed and with no remote writes', async () => {
  const cwd = folderWith();
  const bots = ['raider', ...Array(8).fill('idle')];
  const flags =
    '--players 8 --rounds 1 --maps 1 --style flat --cycles 2000 --no-remote-writes -o out';
  const { code, stdout, stderr } = await bw(['tournament', ...bots, ...flags.split(' ')], { cwd });
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/16 matches\n1 flat map, a secret seed, 1 Swiss round, 8 players/);
  const seed = read(cwd, 'out.private/seed.txt').trim();
  rmSync(join(cwd, 'out.private'), { recursive: true });
  expect(stdout + stderr + Object.values(contents(cwd, 'out')).join()).not.toContain(seed);

  const shown = await json('tournament -o out', cwd);
  expect([shown.complete, shown.table[0].name]).toEqual([true, 'raider']);
  const same = `--seed ${seed}-1 --style flat --cycles 2000 --no-remote-writes --json`.split(' ');
  const played = await bw(['play', ...bots.slice(0, 8), ...same]);
  expect(JSON.parse(played.stdout).hash).toBe(shown.matches[0].hash);
  const { replay } = decodeReplay(readFileSync(join(cwd, 'out', shown.matches[0].replay)));
  expect(replay.start.remoteWrites).toBe(false);
});

test('the golden folder of version 2 opens whole, and goes on from its own copies', async () => {
  const golden = repositoryPath('packages/cli/test/golden/tournament-2');
  const cwd = folderWith();
  cpSync(golden, join(cwd, 'out'), { recursive: true });
  const results = JSON.parse(read(golden, 'results.json'));
  expect(await json('tournament -o out', cwd)).toEqual({
    ...results,
    stderr: 'Left out: typo.s.\n',
  });
  for (const { replay } of results.matches)
    rmSync(join(cwd, 'out', replay.replace(/bwr$/, 'json')));
  // As an editor may leave it.
  appendFileSync(join(cwd, 'out/private/seed.txt'), '  \r\n\r\n');
  expect(hashes(await json('tournament --resume --no-sandbox -o out', cwd))).toEqual(
    hashes(results),
  );
});

test('a second command is kept out of a folder', async () => {
  const cwd = folderWith({
    'wait.mjs': module(
      "console.log('in'); await computer.readGameInfo(); await new Promise(() => {});",
    ),
  });
  startBw('tournament wait.mjs idle --no-sandbox --no-timeouts -o out'.split(' '), { cwd });
  await expect.poll(() => existsSync(join(cwd, 'out/.lock')), EVENTUALLY).toBe(true);
  expect(await bw('tournament idle idle -o out'.split(' '), { cwd })).toMatchObject({
    code: 1,
    stderr: 'bw: cannot use out: another command is using it\n',
  });
});

test('in process, each match and seat starts afresh, with the same results and output', async () => {
  const cwd = folderWith({
    'a/bot.mjs': `import { raider } from '@bw/bots';
      import count from './count.cjs';
      ${module('console.log(computer.race, count()); await raider(computer);')}`,
    'a/count.cjs': 'let calls = 0; module.exports = () => ++calls;',
    'b/bot.mjs': module(
      'console.log((globalThis.calls = (globalThis.calls ?? 0) + 1)); await computer.readGameInfo();',
    ),
    'c/bot.mjs': module('await computer.readGameInfo(); if (computer.race) process.exit(3);'),
  });
  const line = 'tournament a a b c --maps 1 --seed 1 --workers 1 -o';
  await json(`${line} inside --in-process`, cwd);
  await json(`${line} apart --no-sandbox`, cwd);
  // The records differ in how they were run.
  const played = (out: string) =>
    Object.entries(contents(cwd, out, 'matches')).filter(([name]) => !name.endsWith('.json'));
  expect(played('inside')).toEqual(played('apart'));
  const single = await json('play a raider --in-process', cwd, { env: { NO_COLOR: undefined } });
  expect(single.hash).toBe((await json('play raider raider')).hash);
  expect(single.stderr).toBe('a printed:\n  │ 0 1\n');
});

describe.runIf(process.platform === 'linux')('a budget', () => {
  test('is spent by sleeping, also a little at a time', async () => {
    const nap = (ms: number) =>
      module(
        `for (;;) { await computer.readGameInfo(); await new Promise((wake) => setTimeout(wake, ${ms})); }`,
      );
    const cwd = folderWith({ 'long.mjs': nap(1e6), 'short.mjs': nap(60) });
    const { stderr } = await json(
      'play long.mjs short.mjs --think-timeout 0.5 --total-think-timeout 1',
      cwd,
    );
    expect(stderr).toMatch(/long.mjs failed .* it asked nothing for 0.5 s/);
    expect(stderr).toMatch(/short.mjs failed .* it thought for 1 s in all/);
  });

  test('is not spent by waiting for a core', async () => {
    // The bot computes for 0.3 s, on a core that the test's own loops keep busy for longer than 1 s.
    // Asking for the time used is mostly the kernel's work, which the budget counts too.
    const spin = (ms: number) =>
      `for (let used = 0; used < ${1000 * ms}; ) {
        const { user, system } = process.cpuUsage(from);
        used = user + system;
      }`;
    const cwd = folderWith({
      'slow.mjs': module(`
          const [from, began] = [process.cpuUsage(), Date.now()];
          ${spin(300)}
          console.log(Date.now() - began);
          await computer.readGameInfo();`),
    });
    const core = read('/proc/self/status').match(/Cpus_allowed_list:\s*(\d+)/)[1];
    const onCore = (args: string[]) => start('taskset', ['-c', core, ...args], { cwd });
    // Linux may share a core between sessions first, and the bot has one of its own.
    const loops = Array.from({ length: 5 }, () =>
      onCore(['setsid', 'timeout', '60', 'sh', '-c', 'until [ -f done ]; do :; done']),
    );
    const { stderr } = await onCore([
      process.execPath,
      BW,
      'play',
      'slow.mjs',
      'idle',
      ...QUICK,
      '--think-timeout',
      '1',
      '-q',
    ]).ended;
    writeFileSync(join(cwd, 'done'), '');
    await Promise.all(loops.map(({ ended }) => ended));
    expect(stderr).toContain('slow.mjs left at cycle 42');
    expect(Number(stderr.match(/│ (\d+)/)[1])).toBeGreaterThan(1000);
  });
});

describe('bw compare', () => {
  test('stops once it knows, and lists the maps that differ', async () => {
    const { code, stdout } = await bw([
      'compare',
      'idle',
      'raider',
      ...QUICK,
      '--workers',
      '3',
      '-q',
    ]);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      / 8 +1-8 +0 +2 +old\n\nOf 8 maps, the new one did better on 0, worse on 8/,
    );
    expect(stdout).toContain('The old version, raider, is better, with 96.4% confidence.');
  });

  test('plays both against the same rivals', async () => {
    const cwd = folderWith({ 'a.s': ROLL });
    expect(await json('compare a.s idle --maps 2 --against idle idle', cwd)).toMatchObject({
      better: 'undecided',
      gained: 2,
      maps: [1, 2].map((map) => ({ map, seed: `1-${map}`, newPoints: 4, oldPoints: 2 })),
    });
  });
});
