import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { repositoryPath } from '@private/testing';
import { expect, test } from 'vitest';
import { contents, QUICK } from './contests.ts';
import { bw, folderWith, needsPosix, shell, startBw } from './run.ts';

const GOLDEN = repositoryPath('packages/cli/test/golden/tournament-1');
const tournament = (bots: string[], flags: string, cwd?: string) =>
  bw(['tournament', ...QUICK, '--seed', '1', '--no-sandbox', ...flags.split(' '), '--', ...bots], {
    cwd,
  });

/** The first release's intervals ignored draws, and were too wide. */
const withoutIntervals = (text: string) =>
  text.replace(/"(low|high)": \d+|\d+ to +\d+|\d+,\d+(?=,\d+$)/gm, 'interval');
const golden = (name: string) => withoutIntervals(readFileSync(join(GOLDEN, name), 'utf8'));

function goldenCopy() {
  const cwd = folderWith();
  cpSync(GOLDEN, join(cwd, 'out'), { recursive: true });
  return cwd;
}

test('every pair meets on each map from both seats, the same with any number of workers', async () => {
  const cwd = folderWith();
  const bots = ['idle', 'raider', 'idle'];
  const one = await tournament(bots, '--maps 2 --workers 1 --out one --json', cwd);
  const three = await tournament(bots, '--maps 2 --workers 3 --out three --json', cwd);
  expect(three).toEqual({ code: 0, stdout: one.stdout, stderr: '' });
  expect(contents(cwd, 'three')).toEqual(contents(cwd, 'one'));
  expect(readFileSync(join(cwd, 'one/results.json'), 'utf8')).toBe(one.stdout);

  const { table, matches } = JSON.parse(one.stdout);
  expect(table).toMatchObject([
    { rank: 1, name: 'raider', wins: 8, draws: 0, losses: 0, against: [4, 0, 4] },
    { rank: 2, name: 'idle#1', wins: 0, draws: 4, losses: 4, points: 2 },
    { rank: 2, name: 'idle#3', wins: 0, draws: 4, losses: 4, points: 2 },
  ]);
  expect(new Set(matches.map(({ map, seats }) => `${map} ${seats}`)).size).toBe(12);

  // The maps do not depend on the entrants: bw play gives the same match.
  const { seed, hash, replay } = matches.find(
    ({ map, seats }) => map === 2 && `${seats}` === '1,2',
  );
  const played = await bw(['play', 'raider', 'idle', ...QUICK, '--seed', seed, '--json']);
  expect(JSON.parse(played.stdout).hash).toBe(hash);
  // A replay does not hold how its bots ended.
  const { outcomes, ...ending } = JSON.parse(played.stdout);
  const replayed = await bw(['replay', join('one', replay), '--json'], { cwd });
  expect(JSON.parse(replayed.stdout)).toEqual(ending);
});

test('after Ctrl-C and after a kill, it plays only what is missing and ends the same', async () => {
  needsPosix();
  const cwd = folderWith();
  const args = [
    'tournament',
    'raider',
    'idle',
    ...QUICK,
    '--maps',
    '20',
    '--seed',
    '1',
    '--workers',
    '1',
    '--out',
  ];
  for (const [signal, progress, code] of [
    ['SIGINT', / 5%/, 130],
    ['SIGKILL', / 25%/, null],
  ] as const) {
    const running = startBw([...args, 'cut'], { cwd });
    await running.shows(progress);
    running.child.kill(signal);
    expect((await running.ended).code).toBe(code);
  }
  expect(existsSync(join(cwd, 'cut/results.json'))).toBe(false);
  const finished = readdirSync(join(cwd, 'cut/matches')).filter((name) => name.endsWith('.json'));
  const inodes = () => finished.map((name) => statSync(join(cwd, 'cut/matches', name)).ino);
  const before = inodes();
  writeFileSync(join(cwd, 'cut/.bw-staging/half'), 'half');

  const [resumed, whole] = await Promise.all([
    bw([...args, 'cut'], { cwd }),
    bw([...args, 'whole'], { cwd }),
  ]);
  expect(resumed.stderr).toContain(`Resuming: ${finished.length} of 40 matches`);
  expect(resumed.stdout).toBe(whole.stdout);
  expect(inodes()).toEqual(before);
  expect(contents(cwd, 'cut')).toEqual(contents(cwd, 'whole'));
});

test('a match whose files are damaged is named and played again', async () => {
  const cwd = folderWith();
  await tournament(['raider', 'idle'], '--maps 2 --out out', cwd);
  const whole = contents(cwd, 'out');
  const match = (name: string) => join(cwd, 'out/matches', name);
  writeFileSync(match('map001-1-raider-vs-2-idle.json'), '{"map":');
  writeFileSync(match('map001-2-idle-vs-1-raider.bwr'), 'BWRP');
  rmSync(match('map002-1-raider-vs-2-idle.bwr'));
  const { stderr } = await tournament(['raider', 'idle'], '--maps 2 --out out', cwd);
  expect(stderr.match(/counts as unplayed: cannot read out\/matches\/map00/g)).toHaveLength(3);
  expect(contents(cwd, 'out')).toEqual(whole);
});

test('a folder that holds another tournament is refused, and left as it is', async () => {
  const cwd = folderWith();
  expect((await tournament(['idle', 'idle'], '--maps 2 --out out', cwd)).code).toBe(0);
  const before = contents(cwd, 'out');
  for (const [flags, cause] of [
    ['--seed 2', 'it has --seed 1'],
    ['--maps 1', 'it has --maps 2'],
    ['--no-remote-writes', 'it is played without --no-remote-writes'],
  ]) {
    expect(await tournament(['idle', 'idle'], `${flags} --out out`, cwd)).toEqual({
      code: 1,
      stdout: '',
      stderr: `bw: out holds another tournament: ${cause}. Give another --out\n`,
    });
  }
  expect(contents(cwd, 'out')).toEqual(before);
});

test('a bot that fails is counted and named', async () => {
  const cwd = folderWith({
    'bad.mjs':
      "export default async (c) => { await c.readGameInfo(); throw new Error('no plan'); };",
  });
  const { code, stdout, stderr } = await tournament(['bad.mjs', 'raider'], '--maps 1 --json', cwd);
  expect(code).toBe(0);
  expect(JSON.parse(stdout).table[1]).toMatchObject({ name: 'bad.mjs', losses: 2, failures: 2 });
  expect(stderr).toMatch(/^bad\.mjs failed in 2 matches, first on map 1: .*no plan/);
  expect(readdirSync(cwd)).toEqual(['bad.mjs']);
});

test('names stay text in CSV, file names and the terminal', async () => {
  needsPosix();
  const names = ['=SUM(1,"2").s', '-\x1b[2J\n\u202e..\\x.s', '球球.s', 'a;=1+1;.s'];
  const cwd = folderWith(Object.fromEntries(names.map((name) => [name, 'nop 1'])));
  const { stdout } = await tournament(names, '--maps 1 --out out', cwd);
  const read = (file: string) => readFileSync(join(cwd, 'out', file), 'utf8');
  expect(
    read('results.csv')
      .split('\n')
      .map((line) => line.replace(/,6,0,6,0,.*/, '')),
  ).toEqual([
    '\ufeffrank,name,played,wins,draws,losses,points,rating,low,high,failures',
    `1,"'=SUM(1,""2"").s"`,
    `1,"'-\\x1b[2J\\x0a\\u202e..\\x.s"`,
    '1,"球球.s"',
    `1,"a;'=1+1;.s"`,
    '',
  ]);
  for (const file of readdirSync(join(cwd, 'out/matches')))
    expect(file).toMatch(/^[\w-]+\.(bwr|json)$/);
  expect(JSON.parse(read('results.json')).table.map(({ name }) => name)).toEqual(names);
  for (const code of '\x1b\u202e') expect(stdout + read('results.json')).not.toContain(code);
  // Each of those two characters takes two columns.
  const lineOf = (name: string) => stdout.split('\n').find((line) => line.includes(name)) ?? '';
  expect(lineOf('球').length).toBe(lineOf('SUM').length - 2);
});

test('names that look like numbers or dates stay text in CSV', async () => {
  const names = ['007', '1-2', '42'];
  const cwd = folderWith(Object.fromEntries(names.map((name) => [`${name}/robot.s`, 'nop 1'])));
  const { stdout } = await tournament(names, '--maps 1 --csv', cwd);
  expect(stdout.match(/".*"/g)).toEqual([`"'007"`, `"'1-2"`, '"42"']);
});

test('the golden folder opens whole without its bots, in every form', async () => {
  const cwd = goldenCopy();
  for (const [ending, ...flags] of [['txt'], ['json', '--json'], ['csv', '--csv']]) {
    const { stdout, stderr } = await bw(['tournament', '--out', 'out', ...flags], { cwd });
    const printed = ending === 'txt' ? stdout + stderr : stdout;
    expect(withoutIntervals(printed)).toBe(golden(`results.${ending}`));
  }
  expect(contents(cwd, 'out')).toEqual(contents(GOLDEN));
});

test('the golden folder resumes with its bots', async () => {
  const cwd = goldenCopy();
  rmSync(join(cwd, 'out/matches/map001-1-idle-vs-3-crash_mjs.json'));
  const partial = await bw(['tournament', '--out', 'out', '--csv'], { cwd });
  expect(partial.stderr).toContain('The table is not final: it lacks 1 match.');
  const bots = [
    'idle',
    ...['roll.s', 'crash.mjs'].map((name) => join(GOLDEN, '../tournament-1-bots', name)),
  ];
  const { stdout, stderr } = await tournament(bots, '--maps 1 --out out --json', cwd);
  expect(stderr).not.toContain('unplayed');
  const withoutLabels = stdout.replace(/,\s+"isolation": "process"/, '');
  const [now, then] = [withoutIntervals(withoutLabels), golden('results.json')];
  // A module's fingerprint is now that of its copy.
  const fingerprint = /(?<="module",\s+"fingerprint": )"\w+"/;
  expect(now.replace(fingerprint, '')).toBe(then.replace(fingerprint, ''));

  const grown = await bw(['tournament', 'raider', '--no-sandbox', '--out', 'out'], { cwd });
  expect(grown.stderr).toContain('Resuming: 6 of 12 matches');
  expect(grown.stdout).toContain('Tournament of 4 bots: 12 matches');
});

test('in a folder of version 1, edited and foreign records and changed bots are found', async () => {
  const cwd = goldenCopy();
  const match = (name: string) => join(cwd, 'out/matches', `map001-${name}`);
  const edited = match('1-idle-vs-2-roll_s.json');
  writeFileSync(edited, readFileSync(edited, 'utf8').replace('"rank":2', '"rank":1'));
  writeFileSync(join(cwd, 'roll.s'), 'nop 2');
  const shown = await bw(['tournament', '--out', 'out'], { cwd });
  expect(shown.stderr.match(/unplayed: .*/g)).toEqual([
    expect.stringContaining('idle-vs-2-roll_s'),
  ]);

  const changed = await bw(['tournament', 'roll.s', '--out', 'out'], { cwd });
  expect(changed).toMatchObject({ code: 1, stderr: expect.stringContaining('roll.s has changed') });

  const manifest = join(cwd, 'out/tournament.json');
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replace('3000', '3042'));
  expect((await bw(['tournament', '--out', 'out'], { cwd })).stderr).toContain('lacks 6 matches');
});

test.each([
  ['newer', (text: string) => text.replace('"version": 1', '"version": 4'), 'upgrade to open it'],
  ['cut', (text: string) => text.slice(0, 50), 'it is damaged'],
  ['altered', (text: string) => text.replace('"maps": 1', '"maps": -1'), 'it is damaged at maps'],
  ['huge', (text: string) => text.replace('"maps": 1', '"maps": 1e15'), 'too many matches'],
])('a tournament.json that is %s is refused', async (_, spoil, cause) => {
  const manifest = spoil(readFileSync(join(GOLDEN, 'tournament.json'), 'utf8'));
  const ran = await bw(['tournament', '--out', '.'], {
    cwd: folderWith({ 'tournament.json': manifest }),
  });
  expect(ran).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

test.each([
  ['idle', 2, 'from 2 to 256 bots, got 1'],
  ['idle idle idle idle --maps 10000', 2, '120,000 matches'],
  ['idle idle --width 64 --out new', 2, '--width must be at least 128'],
  ['idle idle --out mine/results.csv', 1, 'it is a file'],
  ['idle idle --withdraw idle --out new', 2, '--withdraw must be given the folder of a tournament'],
  ['idle idle --out mine', 1, 'mine has results.csv but no tournament.json'],
])('tournament %s is refused, and writes nothing', async (line, code, cause) => {
  const cwd = folderWith({ 'mine/results.csv': 'precious' });
  const ran = await bw(['tournament', ...line.split(' ')], { cwd });
  expect(ran).toEqual({ code, stdout: '', stderr: expect.stringContaining(cause) });
  expect(contents(cwd)).toEqual({ 'mine/results.csv': 'precious' });
});

test('a write that fails stops it with the cause, and it resumes afterwards', async () => {
  needsPosix();
  const cwd = folderWith();
  const line = 'bw tournament raider idle --maps 1 --cycles 3000 --out out --csv';
  expect(await shell(`ulimit -f 1; ${line}`, { cwd })).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^bw: cannot write out\/matches\/\S+\.bwr: file too large\n$/),
  });
  expect(Object.keys(contents(cwd, 'out'))).toEqual(['tournament.json']);
  expect((await shell(line, { cwd })).stdout).toContain('1,"raider",2,2,0,0');
});
