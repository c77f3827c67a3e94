import { Item } from '@bw/server-core';
import { expect, test } from 'vitest';
import { Stage } from '../stage.ts';

const give = (robot, item) => robot.ask('giveToRobot', { item });
const take = (robot, item) => robot.ask('takeFromRobot', { item });
const OVER_LIMIT = { ok: false, reason: 'carrying-limit' };

test('a give leaves the stock at once, and arrives after 42 cycles', () => {
  const stage = new Stage().make([Item.Hammer]);
  const robot = stage.spawn();
  give(robot, Item.Hammer);
  expect(stage.run(1).computer().stock[Item.Hammer]).toBe(0);
  expect(stage.cyclesUntilChange(() => robot.now.tools)).toBe(41);
  expect(robot.read('TOOLS')).toBe(1 << Item.Hammer);
});

test('a part that is taken goes back to the stock', () => {
  const stage = new Stage();
  const robot = stage.spawn({ parts: [Item.Stun] });
  take(robot, Item.Stun);
  expect(stage.cyclesUntilChange(() => stage.computer().stock[Item.Stun])).toBe(42);
  expect(robot.now).toMatchObject({ tools: [], tool: Item.None });
});

test("it waits for the robot's centre to be in the zone, and holds the motor", () => {
  const stage = new Stage().make([Item.Missile]);
  const robot = stage.spawn({ roll: 8 });
  give(robot, Item.Missile);
  stage.run(500);
  expect(robot.now.missiles).toBe(0);
  robot.set({ SPEED: -42 });
  stage.run(30 + 42);
  expect(robot.now).toMatchObject({ x: 45, missiles: 1 });
  expect(stage.cyclesUntilChange(() => robot.now.x)).toBe(10);
});

test("another player's zone will not do", () => {
  const stage = new Stage().make([Item.Missile]).make([Item.Missile], 1);
  const robot = stage.spawn({ roll: 128 });
  give(robot, Item.Missile);
  stage.run(500);
  expect(robot.now).toMatchObject({ x: 168, missiles: 0 });
});

test('once begun it completes, though the robot falls out of the zone', () => {
  const stage = new Stage({ paint: [[0, 30, 73, 20, 30]], timings: { transfer: 420 } });
  const robot = stage.make([Item.Ram]).spawn();
  give(robot, Item.Ram);
  stage.run(420);
  expect(robot.now).toMatchObject({ y: 77, sticks: 2 });
});

test('they go in the order asked, passing over a part that is not in stock', () => {
  const stage = new Stage().make([Item.Ram, Item.Missile]);
  const robot = stage.spawn();
  for (const item of [Item.Hammer, Item.Missile, Item.Ram]) give(robot, item);
  stage.run(42);
  expect(robot.now).toMatchObject({ tools: [], missiles: 1, sticks: 1 });
  stage.run(42);
  expect(robot.now).toMatchObject({ tools: [], sticks: 2 });
  stage.make([Item.Hammer]).run(42);
  expect(robot.now.tools).toEqual([Item.Hammer]);
});

test('a take with nothing left is dropped, and holds nothing', () => {
  const stage = new Stage();
  const robot = stage.spawn({ parts: [Item.Launch, Item.Missile], roll: 6 });
  take(robot, Item.Missile);
  robot.set({ ACTIVE: 1 }).roll(-6);
  expect(robot.now).toMatchObject({ x: 40, missiles: 0 });
  expect(stage.run(100).computer().stock[Item.Missile]).toBe(0);
});

test('a robot carries two tools, which differ, counting the transfers still open', () => {
  const robot = new Stage().spawn({ parts: [Item.Hammer] });
  expect(give(robot, Item.Hammer)).toEqual(OVER_LIMIT);
  expect(take(robot, Item.Stun)).toEqual(OVER_LIMIT);
  expect(give(robot, Item.Stun).ok).toBe(true);
  expect(give(robot, Item.Build)).toEqual(OVER_LIMIT);
  expect(take(robot, Item.Hammer).ok).toBe(true);
  expect(give(robot, Item.Build).ok).toBe(true);
});

test('a robot carries 16 missiles', () => {
  const robot = new Stage().spawn({ parts: Array(16).fill(Item.Missile) });
  expect(robot.read('MISSILES')).toBe(16);
  expect(give(robot, Item.Missile)).toEqual(OVER_LIMIT);
});

test('a robot keeps one stick; the last is taken, and a given one is blank', () => {
  const stage = new Stage();
  const robot = stage.spawn({ parts: [Item.Ram] });
  robot.ask('writeRobotMemory', { address: 0xff, words: [7, 8] });
  take(robot, Item.Ram);
  expect(take(robot, Item.Ram)).toEqual(OVER_LIMIT);
  give(robot, Item.Ram);
  stage.run(84);
  expect([robot.now.sticks, robot.read(0xff), robot.read(0x100)]).toEqual([2, 7, 0]);
});
