import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOTS } from '@bw/bots';
import {
  decodeReplay,
  decodeWorld,
  encodeReplay,
  hashWorld,
  playMatch,
  worldAt,
} from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { expect, test } from 'vitest';
import { bw, folderWith } from './run.ts';

const terrain = generateTerrain({ seed: 1, style: 'flat' });
const { replay } = await playMatch({ terrain, bots: [BOTS.raider, BOTS.idle], cycles: 13_000 });
const withMatch = () => folderWith({ 'match.bwr': encodeReplay(replay) });
const json = async (args: string[], cwd: string) =>
  JSON.parse((await bw([...args, '--json'], { cwd })).stdout);

test('a replay gives the report of its match', async () => {
  const cwd = folderWith();
  const played = await bw(
    ['play', 'raider', 'blaster', '--cycles', '9000', '--replay', 'é 球.bwr'],
    { cwd },
  );
  const replayed = await bw(['replay', 'é 球.bwr'], { cwd });
  const body = (report: string) => report.split('\n').slice(2, -2);
  expect(replayed.code).toBe(0);
  expect(body(replayed.stdout)).toEqual(body(played.stdout));
  expect(replayed.stdout).toMatch(/is born.*The replay agrees/s);
});

test('the first cycle that disagrees is named, and what comes before still opens', async () => {
  const hashes = replay.internal.hashes.with(1, '0'.repeat(16));
  const cwd = folderWith({
    'odd.bwr': encodeReplay({ ...replay, internal: { ...replay.internal, hashes } }),
  });
  expect(await bw(['replay', 'odd.bwr', '--json'], { cwd })).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('odd.bwr: the replay first disagrees at cycle 8400'),
  });
  const early = await bw(['replay', 'odd.bwr', '--at', '4000'], { cwd });
  expect(early).toMatchObject({ code: 0, stdout: expect.stringContaining('up to cycle 4,000') });
});

test('the world of any cycle is saved, and forks as the replay does', async () => {
  const cwd = withMatch();
  const { hash } = await json(['replay', 'match.bwr', '--at', '4998', '--save-world', 'w'], cwd);
  const saved = decodeWorld(readFileSync(join(cwd, 'w')));
  expect([hash, saved.ok && hashWorld(saved.world)]).toEqual(
    Array(2).fill(hashWorld(worldAt(replay, 4998))),
  );

  const expected = await playMatch({
    world: worldAt(replay, 4998),
    bots: [BOTS.idle, BOTS.blaster],
  });
  const results = await Promise.all([
    json(['play', 'idle', 'blaster', '--from', 'w'], cwd),
    json(
      ['play', 'idle', 'blaster', '--from', 'match.bwr', '--at', '5001', '--replay', 'fork'],
      cwd,
    ),
  ]);
  results.push(await json(['replay', 'fork'], cwd));
  expect(results.map((result) => result.hash)).toEqual(Array(3).fill(expected.replay.hash));
  expect(decodeReplay(readFileSync(join(cwd, 'fork')))).toMatchObject({
    replay: { start: { cycle: 4998 }, names: ['idle', 'blaster'] },
  });
});

// Each remembers how many rounds it has waited, which no world holds.
const PATIENT = (rounds: number) => `export default async (computer) => {
  for (let i = 0; i < ${rounds}; i++) await computer.readGameInfo();
  await computer.orderItem(7);
  console.log('ordered');
};`;
const PATIENT_PYTHON = `#!/usr/bin/env python3
import sys, libclient
computer = libclient.connect(sys.argv[1], int(sys.argv[2]))
for _ in range(60): computer.read_game_info()
computer.order_item(7)
`;

test.each([['guard'], ['bot.mjs'], ['bot.mjs', '--in-process'], ['bot.py']])(
  'a fork with the same bots is the same match: %s %s',
  async (...bot) => {
    const cwd = folderWith({
      'bot.mjs': PATIENT(60),
      'bot.py': PATIENT_PYTHON,
      'libclient.py': readFileSync(new URL('../../net/python/libclient.py', import.meta.url)),
    });
    const play = ['play', 'raider', ...bot, '--json'];
    const first = await bw([...play, '--cycles', '4200', '--replay', 'm.bwr'], { cwd });
    const fork = await bw([...play, '--from', 'm.bwr', '--at', '2000'], { cwd });
    expect(JSON.parse(first.stdout).standings.map(({ robots }) => robots)).not.toContain(0);
    expect(JSON.parse(fork.stdout).hash).toBe(JSON.parse(first.stdout).hash);
    expect(fork.stderr).not.toContain('afresh');
  },
);

test('a bot that has changed is launched again, and is said to start afresh', async () => {
  const cwd = folderWith({ 'old.mjs': PATIENT(60), 'new.mjs': PATIENT(10) });
  await bw(['play', 'raider', 'old.mjs', '--cycles', '4200', '--replay', 'm.bwr'], { cwd });
  const fork = await bw(
    ['play', 'raider', 'new.mjs', '--from', 'm.bwr', '--at', '2100', '--json'],
    {
      cwd,
    },
  );
  expect(fork.stderr.match(/.*afresh.*/g)).toEqual([
    'new.mjs (player 1) starts afresh: at cycle 462 it asked for orderItem, and the replay has readGameInfo.',
  ]);
  expect(JSON.parse(fork.stdout).standings.find(({ race }) => race === 1).robots).toBe(1);
});

test('a match whose time is up goes on with more cycles', async () => {
  const result = await json(
    ['play', 'idle', 'idle', '--from', 'match.bwr', '--cycles', '14000'],
    withMatch(),
  );
  expect(result.cycle).toBe(14_000);
});

test.each([
  ['replay match.bwr --at 13001', 2, '--at must be from 0 to 13000'],
  ['replay match.bwr --save-world match.bwr', 2, 'is an input of this command'],
  ['play idle idle --from match.bwr --at 0 --replay match.bwr', 2, 'is an input of this command'],
  ['play idle --from match.bwr --at 0', 2, 'match.bwr is for 2 players, not 1'],
  ['play idle idle --from match.bwr --at 420 --cycles 420', 2, '--cycles must be more than 420'],
  ['play idle idle --from match.bwr', 1, 'is over at cycle 13000'],
  ['map match.bwr', 1, 'it is a replay, not a map'],
])('bw %s is refused', async (line, code, cause) => {
  const ran = await bw(line.split(' '), { cwd: withMatch() });
  expect(ran).toEqual({ code, stdout: '', stderr: expect.stringContaining(cause) });
});

test.each([
  ['cut', (bytes: Uint8Array) => bytes.subarray(0, -9), 'the file is cut'],
  ['altered', (bytes: Uint8Array) => bytes.with(50, bytes[50] ^ 1), 'the file was altered'],
  ['newer', (bytes: Uint8Array) => bytes.with(4, 9), 'upgrade to open it'],
])('a replay that is %s is refused', async (_, spoil, cause) => {
  const ran = await bw(['replay', 'r'], { cwd: folderWith({ r: spoil(encodeReplay(replay)) }) });
  expect(ran).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(`^bw: cannot read r: .*${cause}`),
  });
});
