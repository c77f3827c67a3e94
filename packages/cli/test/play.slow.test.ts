import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOTS } from '@bw/bots';
import { decodeReplay, hashWorld, playMatch, verifyReplay } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { repositoryPath } from '@private/testing';
import { expect, test } from 'vitest';
import { bw, folderWith, needsPosix, shell, startBw } from './run.ts';

const ENDLESS = ['play', 'miner', 'miner', '--cycles', '42000000', '--replay', 'cut.bwr'];

function replayIn(...path: string[]) {
  const decoded = decodeReplay(readFileSync(join(...path)));
  if (!decoded.ok) throw new Error(decoded.message);
  return decoded.replay;
}

test('--json prints what the library gives for seed 1, and nothing else', async () => {
  const terrain = generateTerrain({ seed: 1 });
  const bots = [BOTS.raider, BOTS.blaster];
  const { world, standings, outcomes } = await playMatch({ terrain, bots, cycles: 9000 });
  const ends = outcomes.map(({ status, cycle }) => ({ status, cycle }));
  expect(await bw(['play', 'raider', 'blaster', '--cycles', '9000', '--json'])).toEqual({
    code: 0,
    stdout: `${JSON.stringify({ cycle: 9000, hash: hashWorld(world), standings, outcomes: ends })}\n`,
    stderr: '',
  });
});

test('the match of npm start has progress, events, a picture and standings', async () => {
  // Its build is left out, which would replace files under the other tests.
  const { scripts } = JSON.parse(readFileSync(repositoryPath('package.json'), 'utf8'));
  const { code, stdout, stderr } = await bw(scripts.start.split('start.js ')[1].split(' '));
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Bubble World: \w+ against \w+\n/);
  expect(stdout).toMatch(/robot \d+ is destroyed by.*computer is destroyed.*#\d#.*Rank.*wins/s);
  expect(stdout).not.toContain('\x1b');
  expect(stderr).toMatch(/\d+% +cycle [\d,]+, health/);
});

test.each([24, 80, 200])(
  'the picture fits %i columns, and shows all 8 computers',
  async (width) => {
    const args = ['play', ...Array(8).fill('raider'), '--cycles', '3000'];
    const { stdout } = await bw(args, { env: { COLUMNS: String(width) } });
    const picture = stdout.split('\n\n')[2].split(/^0 raider#0/m)[0];
    expect(
      new Set(
        picture
          .slice(0, -1)
          .split('\n')
          .map((line) => line.length),
      ),
    ).toEqual(new Set([width]));
    for (const sign of width < 80 ? '01234567' : '01234567abcdefgh')
      expect(picture).toContain(sign);
  },
);

test.each([
  ['1', '38;5;', '38;2;'],
  ['3', '38;2;', '38;5;'],
])('with FORCE_COLOR=%s the picture is in half blocks', async (FORCE_COLOR, used, unused) => {
  const { stdout } = await bw(['play', 'raider', 'idle', '--cycles', '3000'], {
    env: { FORCE_COLOR },
  });
  for (const part of [`\x1b[${used}`, '▀', '●']) expect(stdout).toContain(part);
  expect(stdout).not.toContain(unused);
});

test.each(['1', '2', '3'])('raider gets through the maze of seed %s', async (seed) => {
  const { stdout } = await bw(['play', 'raider', 'idle', '--style', 'maze', '--seed', seed, '-q']);
  expect(stdout).toContain('raider wins with the last computer alive');
});

test('a bot that fails is named with its last words, which stay text', async () => {
  const cwd = folderWith({
    'ev\x1b[2Jil.mjs': `export default async (computer) => {
      await computer.readGameInfo();
      for (let line = 1; line <= 12; line++) console.log('line ' + line + '\\x1b[2J');
      throw new Error('out of ideas');
    };`,
  });
  const { code, stdout, stderr } = await bw(
    ['play', 'ev\x1b[2Jil.mjs', 'idle', '--cycles', '420'],
    { cwd },
  );
  expect(code).toBe(0);
  expect(stderr).toMatch(/ev\\x1b\[2Jil\.mjs failed at cycle 42: .*out of ideas/);
  expect(stderr).toContain('│ line 12\\x1b[2J');
  expect(stderr).not.toContain('│ line 2\\');
  expect(stdout + stderr).not.toContain('\x1b');
});

test("a lone program's kit is obeyed, and an impossible one is refused", async () => {
  const cwd = folderWith({
    'one.s': 'KIT_ROBOTS = 1\nmove 42, (FE01h)',
    'none.s': 'KIT_ROBOTS = 0',
  });
  const { stdout } = await bw(['play', 'one.s', '--cycles', '9000', '--json'], { cwd });
  expect(JSON.parse(stdout).standings[0].robots).toBe(1);
  expect(await bw(['play', 'none.s'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('none.s: KIT_ROBOTS must be'),
  });
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
] as const)('%s saves what was played', async (signal, exitCode) => {
  needsPosix();
  const cwd = folderWith();
  const running = startBw(ENDLESS, { cwd });
  await running.shows(/is born/);
  running.child.kill(signal);
  const { code, stdout } = await running.ended;
  expect(code).toBe(exitCode);
  const replay = replayIn(cwd, 'cut.bwr');
  expect(stdout).toContain(`Stopped at cycle ${replay.lastCycle.toLocaleString('en')} `);
  expect(verifyReplay(replay)).toMatchObject({ ok: true, world: { over: false } });
});

test('a closed pipe ends the match quietly, and the replay holds what was played', async () => {
  const cwd = folderWith();
  const ran = await shell(`bw ${ENDLESS.join(' ')} --verbose | head -n 1`, { cwd });
  expect(ran).toEqual({ code: 0, stdout: 'Bubble World: miner#0 against miner#1\n', stderr: '' });
  expect(verifyReplay(replayIn(cwd, 'cut.bwr')).ok).toBe(true);
});

test.each([
  ['', "missing required argument 'bot'"],
  ['raidr idle', 'there is no bot called raidr. A bot is a built-in name (idle,'],
  ['idle idle idle idle idle idle idle idle idle', 'at most 8 bots, got 9'],
  ['idle --cycles 0', 'It must be an integer from 1 to 42000000'],
  ['idle --cycles 1.5', 'It must be an integer'],
  ['idle --style cave', 'complex, flat, depths, maze'],
  ['idle idle --width 100', '--width must be at least 128 for 2 players'],
  ['idle --style maze --width 512', 'leave out --width'],
  ['idle --map a.png --seed 2', 'cannot be used with'],
  ['idle --at 42', '--at needs --from'],
])('play %s is a wrong command line', async (line, cause) => {
  const ran = await bw(['play', ...line.split(' ').filter(Boolean)]);
  expect(ran).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
