import { blaster, raider } from '@bw/bots';
import {
  createSeeker,
  decodeReplay,
  encodeReplay,
  extendSeeker,
  hashWorld,
  Item,
  playMatch,
  seek,
  seekTowards,
  verifyReplay,
  worldAt,
} from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { putTogether, takeApart } from './files/parts.ts';
import { hashModel } from './model/saved.ts';
import { createDice } from './scenarios/dice.ts';
import { createScenario, matchOnModel, scriptedBot } from './scenarios/scenario.ts';
import { flatMap } from './stage.ts';

const scenario = createScenario(3, 4500);
const calls = matchOnModel(scenario);
const botsFrom = (round) => calls.map((script) => scriptedBot(script.slice(round)));
const events = [];
const rounds = [];
const match = await playMatch({
  world: scenario.start,
  bots: botsFrom(0),
  onEvent: (event) => events.push(event),
  onRound: (progress) => void rounds.push({ world: progress.world(), replay: progress.replay() }),
});
const { replay } = match;
const reopen = (recorded) => decodeReplay(encodeReplay(recorded)).replay;

test('a replay survives its file and structuredClone, and plays to the same end', () => {
  expect(replay).toMatchObject({ lastCycle: 4500, hash: hashModel(scenario.model) });
  expect(reopen(replay)).toEqual(replay);
  expect(verifyReplay(structuredClone(replay))).toEqual({ ok: true, world: match.world });
});

test('worldAt gives the world of each round after its requests, with the events on the way', () => {
  expect(worldAt(replay, 0)).toEqual(scenario.start);
  for (const { world } of [0, 1, 50, 99, 107].map((round) => rounds[round]))
    expect(worldAt(replay, world.cycle)).toEqual(world);
  const heard = [];
  worldAt(replay, 3001, { onEvent: (event) => heard.push(event) });
  expect(heard).toEqual(events.filter(({ cycle }) => cycle <= 3001));
  expect(heard.length).toBeGreaterThan(3);
});

describe('a seeker', () => {
  test('agrees with worldAt in any order of jumps, and hears each event once', () => {
    const { int, times } = createDice('jumps');
    let seeker = createSeeker(replay);
    let reached = 0;
    for (const cycle of [100, 0, 126, 125, ...times(20, 20, () => int(0, 4500)), 4500, 4499]) {
      seeker = seek(cycle % 2 ? seeker : structuredClone(seeker), cycle);
      reached = Math.max(reached, cycle);
      expect(hashWorld(seeker.world)).toBe(hashWorld(worldAt(replay, cycle)));
      expect(seeker.reached).toBe(reached);
      expect(seeker.events).toEqual(events.filter((event) => event.cycle <= reached));
    }
  });

  test('can go towards a cycle in bounded hops', () => {
    const first = seekTowards(createSeeker(replay), 2500, 1000);
    const second = seekTowards(first, 2500, 1000);
    const third = seekTowards(second, 2500, 1000);
    expect([first, second, third].map(({ world }) => world.cycle)).toEqual([1000, 2000, 2500]);
    expect(third.world).toEqual(worldAt(replay, 2500));
    expect(seekTowards(third, 700, 1000).world.cycle).toBe(700);
  });

  test('never changes', () => {
    const seeker = seek(createSeeker(replay), 1000);
    const copy = structuredClone(seeker);
    seek(seeker, 4000);
    expect(seeker).toEqual(copy);
  });

  test('follows a match as it grows', () => {
    let seeker = createSeeker(rounds[0].replay);
    for (const { replay: longer, world } of rounds.filter((_, round) => round % 9 === 8)) {
      seeker = seek(extendSeeker(seeker, reopen(longer)), longer.lastCycle);
      expect(hashWorld(seeker.world)).toBe(hashWorld(world));
    }
    expect(seeker.events).toEqual(events);
  });

  test('refuses to follow a shorter replay, or another match', async () => {
    const seeker = createSeeker(rounds[20].replay);
    const other = await playMatch({ world: scenario.start, bots: botsFrom(1) });
    for (const stranger of [rounds[19].replay, other.replay])
      expect(() => extendSeeker(seeker, stranger)).toThrow(
        /longer must be a replay that continues/,
      );
  });
});

describe('a fork', () => {
  test('with the same moves ends in the same world', async () => {
    const fork = await playMatch({ world: worldAt(replay, 42 * 30), bots: botsFrom(30) });
    expect(fork.replay.hash).toBe(replay.hash);
  });

  test('may start on any cycle and last longer, and has a replay of its own', async () => {
    const world = worldAt(replay, 1001);
    const fork = await playMatch({ world, bots: botsFrom(3), cycles: 6000 });
    const reopened = reopen(fork.replay);
    expect(reopened).toMatchObject({ start: { cycle: 1001, cycles: 6000 }, lastCycle: 6000 });
    expect(fork.outcomes[0].cycle % 42).toBe(1001 % 42);
    expect(verifyReplay(reopened)).toEqual({ ok: true, world: fork.world });
    expect(() => worldAt(reopened, 1000)).toThrow('cycle must be an integer from 1001 to 6000');
  });

  test('of a finished match plays nothing, unless it is given more time', async () => {
    const { world } = match;
    const empty = await playMatch({ world, bots: botsFrom(0) });
    expect(verifyReplay(reopen(empty.replay))).toEqual({ ok: true, world });
    expect((await playMatch({ world, bots: botsFrom(0), cycles: 4600 })).world.cycle).toBe(4600);
  });
});

test('a match that was stopped has a replay, from which it can go on', async () => {
  const stop = new AbortController();
  const stopped = await playMatch({
    world: scenario.start,
    bots: botsFrom(0),
    signal: stop.signal,
    onRound: ({ cycle }) => cycle === 420 && stop.abort(),
  });
  const { ok, world } = verifyReplay(reopen(stopped.replay));
  expect([ok, world.cycle, world.over]).toEqual([true, 420, false]);
  expect((await playMatch({ world, bots: botsFrom(10) })).replay.hash).toBe(replay.hash);
});

describe('verifyReplay names the first cycle that disagrees', async () => {
  // In each round: the race, a request of one byte or two, and the end.
  const ORDER_ROUND = 150;
  const bot = async (computer) => {
    for (let round = 1; round < ORDER_ROUND; round++) await computer.readGameInfo();
    await computer.orderItem(Item.Ram);
  };
  const played = await playMatch({
    terrain: flatMap({ sites: [20] }),
    bots: [bot],
    cycles: 13_000,
  });
  const parts = takeApart(encodeReplay(played.replay));
  const order = 3 * (ORDER_ROUND - 1);

  test.each([
    ['a request that fails now', 'log', order + 2, 0, 42 * ORDER_ROUND, 4200],
    ['a request that failed then', 'log', 0, 0x80, 42, 0],
    ['another request that succeeds', 'log', order + 2, Item.Stun, 8400, 4200],
    ['a hash on the way', 'hashes', 16, parts.hashes[16] ^ 1, 12_600, 8400],
    ['the last hash', 'hashes', 24, parts.hashes[24] ^ 1, 13_000, 12_600],
  ])('%s', (_, part, at, byte, cycle, agreedUntil) => {
    const forged = decodeReplay(putTogether({ ...parts, [part]: parts[part].with(at, byte) }));
    expect(verifyReplay(forged.replay)).toMatchObject({
      ...{ ok: false, reason: 'diverged', cycle, agreedUntil },
      message: expect.stringContaining(`cycle ${cycle}`),
    });
  });
});

test('a full default match between built-in bots takes under 100 kB', async () => {
  const terrain = generateTerrain({ seed: 1, players: 2 });
  const file = encodeReplay((await playMatch({ terrain, bots: [raider, blaster] })).replay);
  expect(file.length).toBeLessThan(100_000);
  expect(verifyReplay(decodeReplay(file).replay).world.over).toBe(true);
});
