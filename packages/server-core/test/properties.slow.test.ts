import * as core from '@bw/server-core';
import { Material, materialAt, terrainPixels } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { takeApart } from './files/parts.ts';
import { stateBytes } from './model/saved.ts';
import { BODY, isSolid, modulo } from './model/space.ts';
import { scenarioSeeds } from './scenarios/dice.ts';
import { burstOnModel, createScenario } from './scenarios/scenario.ts';

const { advance, hashWorld, ITEM_COSTS, Item } = core;

function deepFreeze(value) {
  if (typeof value !== 'object' || ArrayBuffer.isView(value) || Object.isFrozen(value))
    return value;
  for (const field of Object.values(value)) deepFreeze(field);
  return Object.freeze(value);
}

/** The worlds of a scenario. Each is frozen, like each request, so that a write to one throws. */
function playScenario(seed) {
  const scenario = createScenario(seed);
  const worlds = [deepFreeze(scenario.start)];
  const copies = [structuredClone(scenario.start)];
  for (let turn = 0; turn < 16; turn++) {
    let world = worlds.at(-1);
    for (const { race, request } of burstOnModel(scenario))
      world = deepFreeze(core.applyRequest(world, race, deepFreeze(request)).world);
    const cycles = scenario.dice.int(50, 200);
    scenario.model.advance(cycles);
    worlds.push(deepFreeze(advance(world, cycles)));
    copies.push(structuredClone(worlds.at(-1)));
  }
  return { ...scenario, worlds, copies, last: worlds.at(-1) };
}

/** Energy in every form: a pixel of metal is 1 PE, and an item is what it cost. */
function wealth(world) {
  const { computers, robots } = core.inspectWorld(world);
  const worth = (items) => items.reduce((sum, item) => sum + ITEM_COSTS[item], 0);
  const stocked = (stock) => stock.flatMap((count, item) => Array(count).fill(item));
  return [
    terrainPixels(world.terrain).filter((pixel) => pixel === Material.Metal).length,
    ...computers.map(({ energy, orders, stock }) => energy + worth([...orders, ...stocked(stock)])),
    ...robots.map(
      ({ tools, missiles, sticks }) =>
        worth([Item.Robot, ...tools]) + 20 * missiles + 40 * (sticks - 1),
    ),
    // A part on its way to a robot has left the stock.
    ...world.internal.robots.map(({ record: { transferLeft, transfers } }) =>
      transferLeft > 0 && transfers[0].change > 0 ? ITEM_COSTS[transfers[0].item] : 0,
    ),
  ].reduce((sum, value) => sum + value);
}

describe.each(scenarioSeeds(6).map((seed) => seed + 100))('scenario %i', (seed) => {
  const { dice, model, worlds, copies, last } = playScenario(seed);
  const later = Array.from({ length: 12 }).reduce(
    (list) => [...list, advance(list.at(-1), dice.pick(0, 1, 41, dice.int(0, 400)))],
    [last],
  );

  test('slicing, cloning, saving or forking changes nothing', () => {
    const cycles = later.at(-1).cycle - last.cycle;
    const twins = [
      last,
      structuredClone(last),
      JSON.parse(JSON.stringify(last)),
      core.decodeWorld(core.encodeWorld(last)).world,
    ];
    for (const twin of twins) {
      advance(core.applyRequest(twin, 0, { type: 'orderItem', item: Item.Ram }).world, 99);
      expect(advance(twin, cycles)).toEqual(later.at(-1));
    }
  });

  test('one cycle at a time tells the same events', () => {
    const [whole, sliced] = [[], []];
    let world = last;
    for (let i = 0; i < 100; i++) world = advance(world, 1, { onEvent: (e) => sliced.push(e) });
    expect(hashWorld(advance(last, 100, { onEvent: (e) => whole.push(e) }))).toBe(hashWorld(world));
    expect(sliced).toEqual(whole);
  });

  test('no call changes an earlier state, and what it returns is fresh', () => {
    const { computers, robots } = core.inspectWorld(last);
    const { orders = [], stock = [] } = core.applyRequest(last, 0, {
      type: 'readGameInfo',
    }).response;
    for (const list of [computers[0].orders, computers[0].stock, robots, orders, stock])
      list.push(1);
    expect(worlds).toEqual(copies);
  });

  test('no two solids overlap', () => {
    for (const world of [...worlds, ...later]) {
      const pixels = core
        .listRobots(world)
        .flatMap(({ x, y }) => BODY.map(([dx, dy]) => [modulo(x + dx, model.width), y + dy]));
      expect(new Set(pixels.map(String)).size).toBe(pixels.length);
      expect(pixels.filter(([x, y]) => isSolid(materialAt(world.terrain, x, y)))).toEqual([]);
    }
  });

  test('no energy comes from nothing', () => {
    const totals = [...worlds, ...later].map(wealth);
    expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  });

  test('the saved state is the documented one', () => {
    expect(takeApart(core.encodeWorld(last)).state).toEqual(stateBytes(model));
  });
});
