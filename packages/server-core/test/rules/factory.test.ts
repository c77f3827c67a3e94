import { ITEM_COSTS, Item, listRobots, Matter, Rules } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { expect, test } from 'vitest';
import { LEVEL, Stage } from '../stage.ts';

test('a computer starts with 420 health, 4,200 PE and nothing else', () => {
  const { world } = new Stage();
  expect(world).toMatchObject({ cycle: 0, over: false, players: 2, rules: Rules.Version });
  expect(new Stage().computer(1)).toEqual({
    ...{ race: 1, x: 148, y: 20, health: 420, energy: 4200 },
    ...{ orders: [], stock: [0, 0, 0, 0, 0, 0, 0, 0] },
  });
  expect(listRobots(world)).toEqual([]);
});

test("the map's materials have the numbers that an arm feels", () => {
  expect(Object.keys(Material)).toHaveLength(6);
  expect(Matter).toMatchObject(Material);
});

test.each([
  ['Build', 1, 40],
  ['Hammer', 2, 40],
  ['Stun', 3, 80],
  ['Launch', 4, 40],
  ['Missile', 5, 20],
  ['Ram', 6, 40],
])('%s is item %i, is paid %i PE at once, and takes 10 cycles a PE', (name, item, cost) => {
  const stage = new Stage().order([item]);
  expect([Item[name], ITEM_COSTS[item]]).toEqual([item, cost]);
  expect(stage.computer().energy).toBe(4200 - cost);
  expect(stage.run(10 * cost - 1).computer().stock[item]).toBe(0);
  expect(stage.run(1).computer().stock[item]).toBe(1);
});

test('a robot ordered at 0 stands in the middle of the zone at 970', () => {
  const stage = new Stage().order([Item.Robot]);
  expect(stage.computer().energy).toBe(4200 - 97);
  expect(listRobots(stage.run(969).world)).toEqual([]);
  expect(listRobots(stage.run(1).world)).toEqual([{ race: 0, id: 0, x: 40, y: LEVEL, health: 97 }]);
  expect(stage.events).toEqual([{ type: 'born', cycle: 970, race: 0, id: 0, x: 40, y: LEVEL }]);
});

test('a new robot has one blank stick, no tool, and no read-write word set but ALIVE', () => {
  const robot = new Stage().spawn();
  expect(robot.now).toMatchObject({ sticks: 1, tools: [], missiles: 0, tool: Item.None });
  const { words } = robot.ask('readRobotMemory', { address: 0, count: 0xff00 });
  expect([...words.entries()].filter(([, word]) => word !== 0)).toEqual([[0xfe08, 1]]);
});

test('a site may straddle the seam', () => {
  expect(new Stage({ sites: [238] }).spawn().now).toMatchObject({ x: 2, y: LEVEL });
});

test('orders are made one at a time, in turn', () => {
  const stage = new Stage().order([Item.Stun, Item.Missile]);
  expect(stage.cyclesUntilChange(() => stage.computer().stock)).toBe(800);
  expect(stage.computer().orders).toEqual([Item.Missile]);
  expect(stage.cyclesUntilChange(() => stage.computer().stock)).toBe(200);
});

test('while a robot waits for room, later robots wait and other orders are made', () => {
  const stage = new Stage();
  const first = stage.spawn();
  stage.order([Item.Robot, Item.Robot, Item.Ram]).run(970 + 400);
  expect(stage.computer().stock[Item.Ram]).toBe(1);
  expect(stage.run(5000).info()).toMatchObject({
    itemBuilt: Item.Robot,
    orders: [Item.Robot, Item.Robot],
    lastRobotId: 0,
  });
  expect(first.now.health).toBe(97);

  first.set({ SPEED: 42 });
  expect(stage.cyclesUntilChange(() => listRobots(stage.world).length)).toBe(11 * 10 + 1);
});

test('a waiting robot takes 1 health from an enemy in its way on each multiple of 42', () => {
  const stage = new Stage();
  const squatter = stage.spawn({ race: 1, roll: -120 });
  stage.order([Item.Robot]).run(969);
  expect(squatter.now.health).toBe(97);
  stage.finishRound();
  expect(squatter.now.health).toBe(96);
  expect(stage.cyclesUntilChange(() => squatter.now.health)).toBe(42);
  stage.run(95 * 42);
  expect(stage.events.at(-1)).toMatchObject({ type: 'destroyed', cause: 'zone', by: 0, race: 1 });
  expect(stage.run(1).robot(0, 0).now).toBeDefined();
});

test('the id of a dead robot is not used again', () => {
  const stage = new Stage();
  stage.spawn().set({ ALIVE: 0 });
  expect(stage.spawn().id).toBe(1);
  expect(stage.spawn({ race: 1 }).id).toBe(0);
});
