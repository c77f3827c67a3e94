// What a contest's folder keeps, hides and leaves alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { findTool, repositoryPath } from '@private/testing';
import { describe, expect, test } from 'vitest';
import { contents, json, module, QUICK } from './contests.ts';
import { bw, folderWith, needsPosix, startBw } from './run.ts';

const bwrap = findTool('bwrap', 'bubblewrap');
const git = findTool('git', 'git');
const GOLDEN = repositoryPath('packages/cli/test/golden');
const ROLL = 'move 42, (FE01h)';
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const hashes = ({ matches }) => matches.map(({ hash }) => hash);
const names = ({ entrants }) => entrants.map(({ name }) => name);
const published = (cwd: string) => Object.entries(contents(cwd, 'out')).join();
const run = (line: string, cwd: string, env = {}) =>
  bw([...line.split(' '), ...QUICK], { cwd, env });
const refusal = (cause: string) => ({ code: 1, stderr: expect.stringContaining(cause) });

describe('the sandbox', () => {
  const nosy = (cwd: string) =>
    module(`const { existsSync } = await import('node:fs');
      console.log(existsSync(${JSON.stringify(join(cwd, 'decoy.txt'))}), process.env.DECOY);
      await computer.readGameInfo();`);

  test.skipIf(!bwrap)(
    'is left only for the command that says so, as each match records',
    async () => {
      const cwd = folderWith({ 'decoy.txt': '', 'nosy/bot.mjs': '' });
      writeFileSync(join(cwd, 'nosy/bot.mjs'), nosy(cwd));
      const options = { env: { DECOY: 'seen' } };
      expect((await json('tournament nosy idle --maps 1 -o out', cwd, options)).sandbox).toBe(true);
      await json('tournament --resume --maps 2 --no-sandbox -o out', cwd, options);
      await json('tournament --resume --maps 3 --in-process -o out', cwd, options);
      const { matches, sandbox } = await json('tournament --resume --maps 4 -o out', cwd, options);
      const first = matches.filter(({ seats }) => seats[0] === 0);
      const printed = (replay: string) => read(cwd, 'out', replay.replace('bwr', 'race0.txt'));
      expect(first.map(({ isolation, replay }) => `${isolation} ${printed(replay)}`)).toEqual([
        'sandbox false undefined\n',
        'process true seen\n',
        'in-process true seen\n',
        'sandbox false undefined\n',
      ]);
      expect(sandbox).toBeUndefined();
      expect(read(cwd, 'out/index.html')).toContain('4 matches outside the sandbox');
    },
  );

  test.skipIf(!bwrap)('does not silently fail a bot that has played only outside it', async () => {
    const cwd = folderWith({
      'needy/bot.mjs': module(
        "if (!process.env.DECOY) throw new Error('no variable'); await computer.readGameInfo();",
      ),
    });
    const env = { DECOY: 'seen' };
    await json('tournament needy idle --maps 1 --no-sandbox -o out', cwd, { env });
    const before = contents(cwd);
    expect(await run('tournament raider -o out', cwd, env)).toMatchObject(
      refusal('needy has played before, but cannot now'),
    );
    expect(contents(cwd)).toEqual(before);
  });

  test('where it is missing, nothing is played or written, and the choices are named', async () => {
    needsPosix();
    const cwd = folderWith({ 'a.mjs': module('') });
    const { code, stderr } = await run('tournament a.mjs idle raider -o out', cwd, { PATH: cwd });
    expect([code, readdirSync(cwd)]).toEqual([1, ['a.mjs']]);
    expect(stderr).toMatch(
      /cannot run a\.mjs in a sandbox.*bubblewrap.*--no-sandbox.*your rights/s,
    );
  });
});

describe('secrets', () => {
  test('the seed is drawn, and lies with the entrants where only their owner reads', async () => {
    needsPosix();
    const cwd = folderWith({ 'ann/bot.mjs': `// trade secret\n${module('')}` });
    await json('tournament ann raider --maps 1 --no-sandbox -o out', cwd);
    await json('tournament idle raider --maps 1 -o other/', cwd);
    const seed = read(cwd, 'out.private/seed.txt').trim();
    expect(seed).toMatch(/^[\da-f]{32}$/);
    expect(read(cwd, 'other.private/seed.txt')).not.toContain(seed);
    for (const secret of [seed, 'trade secret', btoa('// trade secret'), cwd])
      expect(published(cwd)).not.toContain(secret);
    expect(statSync(join(cwd, 'out.private')).mode & 0o077).toBe(0);
    expect(statSync(join(cwd, 'out.private/seed.txt')).mode & 0o077).toBe(0);
  });

  test.skipIf(!git)('git sees none of them', async () => {
    const cwd = folderWith({ 'a.s': ROLL });
    await json('tournament a.s idle --maps 1 -o out', cwd);
    spawnSync(git, ['init'], { cwd });
    expect(String(spawnSync(git, ['status', '--short'], { cwd }).stdout)).toBe('?? a.s\n?? out/\n');
  });

  test('a short secret seed gives neither its hash nor its maps away', async () => {
    const cwd = folderWith();
    // On the default maps, since two seeds may give the same small flat one.
    async function play(flags = '') {
      const line = `tournament raider idle --maps 2 --cycles 42 --json --seed 2027${flags}`;
      return JSON.parse((await bw(line.split(' '), { cwd })).stdout);
    }
    const secret = await play(' --secret-seed -o out');
    expect(published(cwd)).not.toContain(createHash('sha256').update('2027').digest('hex'));
    expect(hashes(secret)).not.toEqual(hashes(await play()));
    expect(await play(' --secret-seed -o out')).toEqual(secret);
    const whole = read(cwd, 'out.private/seed.txt').trim();
    expect(hashes(await play(` --seed ${whole} --secret-seed`))).toEqual(hashes(secret));
  });

  test('a folder that holds entrants is not taken for the results', async () => {
    const cwd = folderWith({ 'all/a.s': ROLL });
    expect(await run('tournament all/a.s idle -o all', cwd)).toMatchObject(
      refusal('is for publishing'),
    );
  });

  test('neither a late entrant nor another tournament may be put among the results', async () => {
    const cwd = folderWith({ 'out/late.s': ROLL });
    await json('tournament raider idle --maps 1 -o out', cwd);
    const before = contents(cwd);
    for (const line of ['tournament out/late.s -o out', 'tournament raider idle -o out/final'])
      expect(await run(line, cwd)).toMatchObject(refusal('is for publishing'));
    expect(contents(cwd)).toEqual(before);
  });
});

describe('a moved folder', () => {
  test.each(['', ' --seed 1'])('asks for its private one, and goes on with it%s', async (seed) => {
    const cwd = folderWith({ 'a.s': ROLL });
    await json(`tournament a.s idle --maps 1${seed} -o old`, cwd);
    renameSync(join(cwd, 'old'), join(cwd, 'out'));
    expect(await run('tournament raider -o out', cwd)).toMatchObject(
      refusal('out cannot go on without out.private'),
    );
    renameSync(join(cwd, 'old.private'), join(cwd, 'out.private'));
    expect(names(await json('tournament a.s raider -o out', cwd))).toEqual([
      'a.s',
      'idle',
      'raider',
    ]);
  });

  test("does not give a late entrant a rival's file", async () => {
    const cwd = folderWith({ 'all/ann.s': ROLL, 'all/eve.s': '.include "ann.s"', 'done/x': '' });
    await json('tournament all/ann.s idle --maps 1 -o out', cwd);
    for (const name of ['out', 'out.private']) renameSync(join(cwd, name), join(cwd, 'done', name));
    expect((await json('tournament all/eve.s -o done/out', cwd)).leftOut).toEqual([
      { name: 'eve.s', reason: expect.stringContaining("not one of this bot's own files") },
    ]);
  });
});

test.skipIf(!bwrap)('plain files play side by side, with the results among them', async () => {
  const cwd = folderWith({
    'all/alice.mjs': module('await computer.readGameInfo();'),
    'all/bob.sh': '. ./helper',
    'all/carol.s': ROLL,
  });
  const line = 'tournament all/alice.mjs all/bob.sh all/carol.s --maps 1';
  const trial = await json(`${line} -o all/trial`, cwd);
  expect(trial.stderr).toMatch(/bob\.sh is left out: .*\n.*put them in a folder with it/);
  const real = await json(`${line} all/trial all/trial.private -o all/real`, cwd);
  expect([names(real), real.leftOut]).toEqual([['alice.mjs', 'carol.s'], trial.leftOut]);
  expect(real.stderr).toContain("all/trial is a tournament's folder");
});

test('--replace takes a file that has only been made executable', async () => {
  needsPosix();
  const cwd = folderWith({ 'ann/bot.mjs': module(''), 'ann/helper': '' });
  const line = 'tournament ann idle --maps 1 --no-sandbox -o out';
  const { entrants } = await json(line, cwd);
  chmodSync(join(cwd, 'ann/helper'), 0o755);
  expect((await json(`${line} --replace`, cwd)).entrants).not.toEqual(entrants);
});

describe("the organiser's own files", () => {
  test('are left as they are', async () => {
    const own = ['results.csv.1', 'private/seed.txt', 'tournament.json.2'].map(
      (name) => `out/${name}`,
    );
    const cwd = folderWith(Object.fromEntries(own.map((name) => [name, 'mine'])));
    await json('tournament raider idle guard --maps 1 -o out', cwd);
    own.push('out/matches/map1-notes.txt.2', 'out/matches/map001-1-raider-vs-3-guard.notes.txt');
    for (const name of own.slice(-2)) writeFileSync(join(cwd, name), 'mine');
    await json('tournament --withdraw guard --maps 2 -o out', cwd);
    expect(own.map((name) => read(cwd, name))).toEqual(own.map(() => 'mine'));
  });

  test.each(['results.csv', 'index.html'])('stop the command, once %s is edited', async (name) => {
    const cwd = folderWith();
    await json('tournament raider idle --maps 1 -o out', cwd);
    writeFileSync(join(cwd, 'out', name), 'with my notes');
    const before = contents(cwd);
    expect(await run('tournament guard -o out', cwd)).toMatchObject(
      refusal(`cannot replace out/${name}`),
    );
    expect(contents(cwd)).toEqual(before);
    rmSync(join(cwd, 'out', name));
    expect((await json('tournament guard -o out', cwd)).complete).toBe(true);
  });

  test('stop it, in a private folder that it did not make', async () => {
    const cwd = folderWith({ 'out.private/seed.txt': 'mine' });
    expect(await run('tournament raider idle -o out', cwd)).toMatchObject(
      refusal('out.private is in the way'),
    );
    expect(contents(cwd)).toEqual({ 'out.private/seed.txt': 'mine' });
  });
});

describe('a withdrawn entrant', () => {
  test('leaves no trace, and stays out until it is let in again', async () => {
    const cwd = folderWith({ 'all/rude/robot.s': ROLL, 'all/typo/robot.s': 'mvoe' });
    const line = 'tournament all/rude all/typo raider idle --maps 1 --seed 1';
    const first = await json(`${line} -o out`, cwd);
    const record = join(cwd, 'out/matches/map001-2-raider-vs-3-idle.json');
    const { ino } = statSync(record);
    const after = await json('tournament --withdraw all/rude --withdraw typo -o out', cwd);
    expect(after.table).toEqual((await json('tournament raider idle --maps 1', cwd)).table);
    expect(published(cwd)).not.toMatch(/rude|typo\b/);
    expect(statSync(record).ino).toBe(ino);

    const again = await json(`${line} -o out`, cwd);
    expect([names(again), again.leftOut]).toEqual([['raider', 'idle'], undefined]);
    expect(again.stderr).toContain('rude is withdrawn, and stays out');
    const back = await json('tournament all/rude --replace -o out', cwd);
    expect(hashes(back).sort()).toEqual(hashes(first).sort());
    expect(await run('tournament --withdraw rud -o out', cwd)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('the entrants are raider, idle and rude'),
    });
  });

  test('has its Swiss rivals paired again', async () => {
    const cwd = folderWith();
    await json(`tournament raider${' idle'.repeat(6)} --rounds 2 --maps 1 -o out`, cwd);
    const { table } = await json('tournament --withdraw raider -o out', cwd);
    expect(table.map(({ played }) => played >= 4)).toEqual(Array(6).fill(true));
  });
});

test('a late entrant plays under the budgets of the first', async () => {
  const cwd = folderWith({
    'slow.mjs': module(
      'await computer.readGameInfo(); await new Promise((wake) => setTimeout(wake, 2000));',
    ),
  });
  await json('tournament idle raider --maps 1 --think-timeout 0.5 -o out', cwd);
  expect(await run('tournament slow.mjs --think-timeout 3 -o out', cwd)).toMatchObject(
    refusal('it has --think-timeout 0.5'),
  );
  const { stderr } = await json('tournament slow.mjs --no-sandbox -o out', cwd);
  expect(stderr).toContain('it asked nothing for 0.5 s');
});

test('a suspended command stops, if another has used its folder meanwhile', async () => {
  needsPosix();
  const cwd = folderWith();
  const line = 'tournament raider idle idle idle --rounds 2 --maps 8 --workers 1 -o out';
  const first = startBw([...line.split(' '), ...QUICK], { cwd });
  await first.shows(/ of 64 matches/);
  first.child.kill('SIGSTOP');
  await json('tournament guard -o out', cwd);
  const whole = contents(cwd);
  first.child.kill('SIGCONT');
  expect(await first.ended).toMatchObject(refusal('while this one was suspended'));
  expect(contents(cwd)).toEqual(whole);
});

describe('a stored folder', () => {
  /** Kills its process just before the change to the disk whose number is in DIE_AT. */
  const KILLER = `const fs = require('node:fs');
    let left = Number(process.env.DIE_AT);
    for (const name of ['renameSync', 'appendFileSync']) {
      const real = fs[name];
      fs[name] = (...args) => {
        const isStaged = /bw-staging.*next$/.test(args[1]);
        if (!isStaged && --left === 0) process.kill(process.pid, 'SIGKILL');
        return real(...args);
      };
    }
    require('node:module').syncBuiltinESMExports();`;
  const firstBots = ['roll.s', 'crash.mjs'].map((name) => join(GOLDEN, 'tournament-1-bots', name));

  test.each([
    [1, firstBots.join(' ')],
    [2, '--resume'],
  ])(
    'of version %i loses nothing, wherever its upgrade is killed',
    { timeout: 300_000 },
    async (version, bots) => {
      needsPosix();
      const golden = join(GOLDEN, `tournament-${version}`);
      const expected = hashes(JSON.parse(read(golden, 'results.json')));
      const secrets = version === 2 ? contents(golden, 'private') : {};
      delete secrets['sources.json'];
      const line = `tournament ${bots} -o out`;
      let kills = 0;
      for (let isUpgraded = false; !isUpgraded; ) {
        const cwd = folderWith({ 'killer.cjs': KILLER });
        cpSync(golden, join(cwd, 'out'), { recursive: true });
        const env = { NODE_OPTIONS: '--require ./killer.cjs', DIE_AT: String(++kills) };
        expect((await run(line, cwd, env)).code).toBe(null);
        isUpgraded = JSON.parse(read(cwd, 'out/tournament.json')).version === 3;
        // It would lapse in five seconds.
        rmSync(join(cwd, 'out/.lock'), { recursive: true });

        const results = await json(line, cwd);
        expect([hashes(results), results.stderr.includes('unplayed')]).toEqual([expected, false]);
        // Only a match that was played again would have one.
        expect(results.matches.filter(({ isolation }) => isolation)).toEqual([]);
        expect(contents(cwd, 'out.private')).toMatchObject(secrets);
        expect(readdirSync(join(cwd, 'out')).filter((name) => /^(\.|private)/.test(name))).toEqual(
          [],
        );
      }
      expect(kills).toBeGreaterThan(5);
    },
  );

  test('of version 2 keeps its played Swiss rounds as it grows', async () => {
    const cwd = folderWith();
    cpSync(join(GOLDEN, 'tournament-2'), join(cwd, 'out'), { recursive: true });
    const { groups } = JSON.parse(read(cwd, 'out/tournament.json'));
    const before = contents(cwd, 'out/matches');
    const { table } = await json('tournament raider --rounds 2 --no-sandbox -o out', cwd);
    expect(table.map(({ played }) => played)).toEqual([8, 8, 8, 8]);
    expect(JSON.parse(read(cwd, 'out/tournament.json')).groups.slice(0, 2)).toEqual(groups);
    expect(contents(cwd, 'out/matches')).toMatchObject(before);
  });

  test("of version 1 keeps the organiser's own page and private files", async () => {
    const cwd = folderWith({ 'out/index.html': 'mine', 'out/private/seed.txt': 'mine' });
    cpSync(join(GOLDEN, 'tournament-1'), join(cwd, 'out'), { recursive: true });
    expect(await run(`tournament ${firstBots.join(' ')} -o out`, cwd)).toMatchObject(
      refusal('cannot replace out/index.html'),
    );
    expect(contents(cwd, 'out')).toMatchObject({
      'index.html': 'mine',
      'private/seed.txt': 'mine',
    });
  });

  test('of version 3 opens whole, and goes on from its own copies', async () => {
    const cwd = folderWith();
    cpSync(join(GOLDEN, 'tournament-3'), cwd, { recursive: true });
    const results = JSON.parse(read(cwd, 'out/results.json'));
    expect(await json('tournament -o out', cwd)).toEqual({
      ...results,
      stderr: 'Left out: typo.s.\n',
    });
    rmSync(join(cwd, 'out/matches'), { recursive: true });
    expect(hashes(await json('tournament --resume --no-sandbox -o out', cwd))).toEqual(
      hashes(results),
    );
    expect(existsSync(join(cwd, 'out/private'))).toBe(false);
  });
});
