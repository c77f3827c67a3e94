import { BOTS, idle, raider } from '@bw/bots';
import { hashWorld, Item, inspectWorld, resumeBot, worldAt } from '@bw/server-core';
import { expect, it } from 'vitest';
import { mapOf, play } from './matches.ts';

const ATTACKERS = ['raider', 'blaster', 'champion'];
const terrain = mapOf('flat');

async function playOn(first, until, second, cycles = 200_000) {
  const { world } = await play({ terrain, bots: [first, idle], cycles: until });
  return play({ world, bots: [second, idle], cycles });
}

// At 2,100 a robot is half fitted and orders are open; at 14,700 robots are in the field.
const FORKS = ['miner', 'guard', ...ATTACKERS].flatMap((first) =>
  ATTACKERS.flatMap((second) => [2100, 14_700].map((cycle) => [second, first, cycle])),
);

it.each(FORKS)('%s takes over from %s at cycle %i and wins', async (second, first, cycle) => {
  const { standingOf } = await playOn(BOTS[first], cycle, BOTS[second]);
  expect(standingOf(0).computersDestroyed).toBe(1);
});

it.each(['miner', 'guard'])('%s calls off a raid that it inherits', async (name) => {
  const { standingOf } = await playOn(raider, 8400, BOTS[name], 50_000);
  expect(standingOf(0).computerDamage).toBe(0);
  expect(standingOf(0).robots).toBeGreaterThan(0);
});

it.each([
  ['raider', 160],
  ['blaster', 200],
  ['champion', 480],
])('%s wins with the %i PE that a spendthrift left', async (name, left) => {
  const spendthrift = async (computer) => {
    for (let spent = 0; spent < 4200 - left; )
      if ((await computer.orderItem(Item.Build)).ok) spent += 40;
  };
  const { world } = await play({ terrain, bots: [spendthrift, idle], cycles: 42_000 });
  expect(inspectWorld(world).computers[0].energy).toBe(left);
  const { standingOf } = await play({ world, bots: [BOTS[name], idle], cycles: 420_000 });
  expect(standingOf(0).computersDestroyed).toBe(1);
});

it('resumes the champion from a replay, and so plays the same match', async () => {
  const bots = [BOTS.champion, BOTS.blaster];
  const [cycle, cycles] = [21_000, 63_000];
  const { replay, world } = await play({ terrain: mapOf('complex'), bots, cycles });
  const resumed = bots.map((bot, race) => resumeBot(bot, { replay, race, cycle }));
  const fork = await play({ world: worldAt(replay, cycle), bots: resumed, cycles });
  expect(hashWorld(fork.world)).toBe(hashWorld(world));
});
