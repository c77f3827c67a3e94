import { BOTS } from '@bw/bots';
import {
  createWorld,
  forkCycle,
  hashWorld,
  Item,
  playMatch,
  playRound,
  replayNotes,
  replayRequests,
  resumeBot,
  worldAt,
} from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { describe, expect, test } from 'vitest';

const terrain = generateTerrain({ seed: 3, style: 'flat' });
const { raider, guard, champion, idle } = BOTS;
const record = async (bots, cycles = 8000) => (await playMatch({ terrain, bots, cycles })).replay;
const resumed = (bots, replay, cycle, more = {}) =>
  bots.map((bot, race) => resumeBot(bot, { replay, race, cycle, ...more }));
const fork = (bots, replay, cycle, more) =>
  playMatch({ world: worldAt(replay, cycle), bots: resumed(bots, replay, cycle, more) });

const patient = (rounds) => async (computer) => {
  for (let i = 0; i < rounds; i++) await computer.readGameInfo();
  await computer.orderItem(Item.Robot);
};
const hasty = (computer) => {
  for (let i = 0; i < 100; i++) computer.orderItem(i % 9 === 0 ? Item.Robot : -1);
};

describe('playRound', () => {
  test.each([
    ['built-in bots', [raider, champion]],
    ['bots that leave, or ask for nonsense', [patient(5), hasty]],
  ])('fed with the requests of %s, it gives the hash of their replay', async (_, bots) => {
    const replay = await record(bots);
    const requests = [...replayRequests(replay)];
    let world = replay.start;
    while (!world.over) {
      const round = requests.filter(({ cycle }) => cycle === world.cycle + 42);
      const asked = [0, 1].map((player) => round.find(({ race }) => race === player)?.request);
      world = playRound(world, asked).world;
    }
    expect(hashWorld(world)).toBe(replay.hash);
  });

  test('it answers by race, after the cycles of the round', () => {
    const start = createWorld({ terrain, cycles: 84 });
    const first = playRound(start, [undefined, { type: 'readGameInfo' }]);
    expect(first.responses).toMatchObject([undefined, { ok: true, date: 42, race: 1 }]);
    expect(playRound(start, [{ type: 'fly' }, {}]).responses).toEqual(
      Array(2).fill({ ok: false, reason: 'malformed-request' }),
    );
    expect(playRound(first.world, [{ type: 'readGameInfo' }, undefined]).responses).toEqual([
      { ok: false, reason: 'match-over' },
      undefined,
    ]);
    expect(() => playRound(start, [undefined])).toThrow('requests.length must be 2');
  });
});

describe('resumeBot', () => {
  test.each([
    ['built-in bots', [champion, guard]],
    ['bots that have left or will', [idle, patient(60)]],
    ['a bot that asks without waiting', [hasty, raider]],
  ])('a fork with the same %s is the same match', async (_, bots) => {
    const replay = await record(bots);
    for (const cycle of [0, 42, 2100, forkCycle(replay, 7999)]) {
      const again = await fork(bots, replay, cycle);
      expect(again.replay.hash).toBe(replay.hash);
      expect(again.outcomes.map(({ status }) => status)).not.toContain('failed');
      const later = (each) => replayNotes(each).filter((note) => note.cycle > cycle);
      expect(later(again.replay)).toEqual(later(replay));
    }
  });

  test('a resumed bot is resumed in a fork of the fork', async () => {
    const replay = await record([raider, guard]);
    const bots = resumed([raider, guard], replay, 2100);
    const first = await playMatch({ world: worldAt(replay, 2100), bots });
    expect((await fork(bots, first.replay, 4200)).replay.hash).toBe(replay.hash);
  });

  test('a match whose time was up goes on with its bots', async () => {
    const bots = [patient(30), patient(5)];
    const replay = await record(bots, 840);
    const world = worldAt(replay, 840);
    const longer = await playMatch({ world, cycles: 2400, bots: resumed(bots, replay, 840) });
    expect(longer.standings.map(({ robots }) => robots)).toEqual([1, 1]);
  });

  test.each([
    [patient(3), 'at cycle 168 it asked for orderItem, and the replay has readGameInfo'],
    [() => {}, 'at cycle 42 it had left'],
    [() => Promise.reject(new Error('oops')), 'at cycle 42 it had failed (oops)'],
    [
      (computer) => patient(5)(computer).then(() => computer.readGameInfo()),
      'at cycle 294 it made a request',
    ],
  ])('another bot fails, and the cycle is named', async (other, reason) => {
    const replay = await record([idle, patient(5)], 2000);
    const { outcomes } = await fork([idle, other], replay, 420);
    expect(outcomes[1]).toMatchObject({
      status: 'failed',
      message: expect.stringContaining(reason),
    });
  });

  test('a fallback plays in its place, from a fresh start', async () => {
    const replay = await record([idle, guard]);
    const reasons = [];
    const fallback = (reason) => reasons.push(reason) && patient(3);
    const changed = await fork([idle, patient(3)], replay, 2100, { fallback });
    const fresh = await playMatch({ world: worldAt(replay, 2100), bots: [idle, patient(3)] });
    expect([reasons.length, changed.replay.hash]).toEqual([1, fresh.replay.hash]);
  });

  test('a cycle within a round is refused, since the rounds would move', async () => {
    const replay = await record([idle, idle], 200);
    expect(() => resumed([idle], replay, 100)).toThrow('the end of a round, such as 84');
  });
});
