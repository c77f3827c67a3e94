import { readFileSync } from 'node:fs';
import { BOT_PROGRAMS, BOTS, guard, idle, isBotName, miner, raider } from '@bw/bots';
import { hashWorld, inspectWorld, listRobots, Rules } from '@bw/server-core';
import { repositoryPath } from '@private/testing';
import { describe, expect, it } from 'vitest';
import { mapOf, play } from './matches.ts';

describe.each(['raider', 'blaster', 'champion'])('%s', (name) => {
  it.each([
    ['complex', 1, 0],
    ['complex', 2, 1],
    ['flat', 1, 1],
    ['maze', 1, 0],
  ])('destroys idle on %s map %i from seat %i', async (style, seed, seat) => {
    const bots = [idle, idle].with(seat, BOTS[name]);
    const { standingOf } = await play({ terrain: mapOf(style, seed), bots });
    expect(standingOf(seat)).toMatchObject({ soleSurvivor: true, computersDestroyed: 1 });
  });

  it('goes on from computer to computer among eight players', async () => {
    const bots = new Array(8).fill(idle).with(5, BOTS[name]);
    const { standingOf } = await play({ terrain: mapOf('complex', 1, 8), bots });
    expect(standingOf(5).computersDestroyed).toBe(7);
  });
});

describe.each(Object.keys(BOTS))('%s', (name) => {
  it('plays alone without hurting itself', async () => {
    const terrain = mapOf('complex', 1, 1);
    const { events } = await play({ terrain, bots: [BOTS[name]], cycles: 20_000 });
    expect(events.some(({ type }) => type === 'born')).toBe(name !== 'idle');
    expect(events.filter(({ type }) => type === 'hit')).toEqual([]);
  });

  it('ties with itself, and keeps nothing from match to match', async () => {
    const options = { terrain: mapOf('flat'), bots: [BOTS[name], BOTS[name]], cycles: 25_000 };
    const [first, second] = await Promise.all([play(options), play(options)]);
    expect(first.standings.map(({ rank }) => rank)).toEqual([1, 1]);
    expect(hashWorld(second.world)).toBe(hashWorld(first.world));
    expect(hashWorld((await play(options)).world)).toBe(hashWorld(first.world));
  });
});

it('miner multiplies and earns more than it spends, without touching the computer it reaches', async () => {
  const terrain = mapOf('flat');
  const { world, standingOf } = await play({ terrain, bots: [miner, idle], cycles: 100_000 });
  expect(standingOf(0)).toMatchObject({ robots: 10, computerDamage: 0 });
  expect(inspectWorld(world).computers[0].energy).toBeGreaterThan(Rules.StartingEnergy);
});

it('guard stays at home and stops a raid', async () => {
  const terrain = mapOf('flat');
  const { world, standingOf } = await play({ terrain, bots: [guard, raider], cycles: 60_000 });
  expect(standingOf(1).computerDamage).toBe(0);
  expect(standingOf(0).robotsDestroyed).toBeGreaterThan(0);
  for (const { x } of listRobots(world).filter(({ race }) => race === 0))
    expect(Math.abs(x - terrain.sites[0].x - 20)).toBeLessThan(40);
});

it('knows the names of the bots and no others', () => {
  expect(['raider', 'toString', 'Raider', 1].map(isBotName)).toEqual([true, false, false, false]);
});

it('gives each program with the sources that the package ships', () => {
  for (const [name, { sources }] of Object.entries(BOT_PROGRAMS)) {
    expect(sources[0].file).toBe(name);
    for (const { file, text } of sources)
      expect(text).toBe(readFileSync(repositoryPath('packages/bots/programs', file), 'utf8'));
  }
});
