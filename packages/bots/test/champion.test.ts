import { BOT_PROGRAMS, BOTS, champion, idle } from '@bw/bots';
import { Io, Item, inspectWorld } from '@bw/server-core';
import { addSite, createTerrain, fillRect, Material, materialAt } from '@bw/terrain';
import { describe, expect, it } from 'vitest';
import { mapOf, play } from './matches.ts';

const symbol = (file, name) => BOT_PROGRAMS[file].symbols.find((it) => it.name === name).value;

/** Plays the champion from seat 0, and notes what its robots do, are sent and are asked. */
async function watch(terrain, rival) {
  const sightings = [];
  const loads = [];
  const news = [];
  const spy = (computer) =>
    champion({
      __proto__: computer,
      writeRobotMemory(robot, address, words, pc) {
        const [file] =
          Object.entries(BOT_PROGRAMS).find(([, it]) => it.words.length === words.length) ?? [];
        if (file) loads.push({ file, ...sightings.findLast(({ id }) => id === robot) });
        return computer.writeRobotMemory(robot, address, words, pc);
      },
      async readRobotMemory(robot, address, count) {
        const answer = await computer.readRobotMemory(robot, address, count);
        if (address === Io.VPLA && answer.ok) news.push(answer.words[0]);
        return answer;
      },
    });
  const onRound = ({ cycle, world }) => {
    if (cycle % 210 === 0)
      sightings.push(...inspectWorld(world()).robots.filter(({ race }) => race === 0));
  };
  return { ...(await play({ terrain, bots: [spy, rival], onRound })), sightings, loads, news };
}

it.each(['miner', 'guard', 'raider', 'blaster'])('beats %s from both seats', async (name) => {
  for (const seat of [0, 1]) {
    const bots = [BOTS[name], BOTS[name]].with(seat, champion);
    const { standingOf } = await play({ terrain: mapOf('complex', 1), bots });
    expect(standingOf(seat).soleSurvivor).toBe(true);
  }
});

describe('on a default map', async () => {
  const terrain = mapOf('complex', 1);
  const match = await watch(terrain, BOTS.blaster);

  it('fields robots with different tools, on both sides', () => {
    const home = terrain.sites[0].x;
    const kinds = match.sightings
      .filter(({ x }) => x < home - 15 || x > home + 100)
      .map(({ x, tools }) => `${x < home ? 'left' : 'right'} ${tools}`);
    expect(new Set(kinds)).toEqual(
      new Set([
        `left ${[Item.Stun, Item.Launch]}`,
        `right ${[Item.Stun, Item.Launch]}`,
        `right ${[Item.Hammer, Item.Stun]}`,
      ]),
    );
  });

  it('fits the extra sticks that its gunner needs', () => {
    expect(BOT_PROGRAMS['gunner.s'].words.length).toBeGreaterThan(3 * 256);
    expect(match.sightings.findLast(({ id }) => id === 0).sticks).toBe(4);
  });

  it('rearms a lancer that has fired', () => {
    const counts = match.sightings.filter(({ id }) => id === 0).map(({ missiles }) => missiles);
    const low = counts.findIndex((count, i) => count < 8 && count < counts[i - 1]);
    expect(low).toBeGreaterThan(0);
    expect(Math.max(...counts.slice(low))).toBeGreaterThan(12);
  });

  it('answers an SOS from under the enemy by reading VPLA and sending a new program', () => {
    const isUnderEnemy = ({ x }) => Math.abs(x - terrain.sites[1].x - 20) <= 21;
    const calls = match.events.filter(({ type, race }) => type === 'sos' && race === 0);
    expect(calls.some(isUnderEnemy)).toBe(true);
    expect(match.news).toContain(symbol('gunner.s', 'NEWS_COMPUTER'));
    const load = match.loads.find(({ file }) => file === 'sapper.s');
    expect(load.id).toBe(0);
    expect(Math.abs(load.x - terrain.sites[1].x)).toBeLessThan(30);
  });

  it("has a sapper aim over a friend's shoulder, which it does only on reading its VPLA", () => {
    const flanking = match.sightings.filter(({ arm, beamStep }) => arm === 45 && beamStep > 0);
    expect(flanking.some(({ beamStep }) => beamStep < 21)).toBe(true);
  });
});

it.each([
  [36, 3],
  [20, 0],
])('bridges a vat %i wide, with its acid %i below the floor', async (width, sunk) => {
  const floor = 100;
  let terrain = createTerrain({ width: 640, height: 128 });
  terrain = fillRect(terrain, { x: 0, y: floor, width: 640, height: 28 }, Material.Adamantite);
  for (const x of [20, 340]) {
    terrain = addSite(terrain, { x, y: floor - 53 });
    terrain = fillRect(terrain, { x: x + 110, y: floor, width, height: 20 }, Material.Empty);
    const acid = { x: x + 110, y: floor + sunk, width, height: 20 - sunk };
    terrain = fillRect(terrain, acid, Material.Acid);
  }
  const { world, events, loads, standingOf } = await watch(terrain, idle);
  expect(loads.map(({ file }) => file)).toContain('mason.s');
  const deck = Array.from({ length: width }, (_, i) =>
    materialAt(world.terrain, 130 + i, floor - 1),
  );
  expect(deck).toEqual(new Array(width).fill(Material.Metal));
  expect(events.filter(({ type, target }) => type === 'destroyed' && target === 'robot')).toEqual(
    [],
  );
  expect(standingOf(0).computersDestroyed).toBe(1);
});
