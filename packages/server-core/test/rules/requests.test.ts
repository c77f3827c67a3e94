import { applyRequest, Io, Item, robotCpu } from '@bw/server-core';
import { describe, expect, test } from 'vitest';
import { program } from '../programs.ts';
import { Stage } from '../stage.ts';

/** A refusal has this reason, and changes nothing. */
function expectRefusal({ world }, request, reason, race = 0) {
  const served = applyRequest(world, race, request);
  expect(served.response).toEqual({ ok: false, reason });
  expect(served.world).toBe(world);
}

function withRobot(parts = []) {
  const stage = new Stage();
  return [stage, stage.spawn({ parts })];
}

describe('orderItem', () => {
  test.each([0, 8, 255])('refuses item %i', (item) => {
    expectRefusal(new Stage(), { type: 'orderItem', item }, 'unknown-item');
  });

  test('can spend the last PE, and no more', () => {
    const stage = new Stage().make(Array(42).fill(Item.Stun)).make(Array(10).fill(Item.Stun));
    expectRefusal(stage, { type: 'orderItem', item: Item.Stun }, 'not-enough-energy');
    expect(stage.order([Item.Ram]).computer().energy).toBe(0);
  });

  test('allows 42 open orders, the one being made included', () => {
    const stage = new Stage().order(Array(42).fill(Item.Missile)).run(199);
    expectRefusal(stage, { type: 'orderItem', item: Item.Ram }, 'too-many-orders');
    expect(stage.run(1).ask({ type: 'orderItem', item: Item.Ram })).toEqual({ ok: true });
  });
});

describe('readGameInfo', () => {
  test('at the start', () => {
    expect(new Stage({ cycles: 900 }).info(1)).toStrictEqual({
      ...{ ok: true, date: 0, health: 420, energy: 4200, itemBuilt: Item.None },
      ...{ lastRobotId: undefined, sos: undefined, race: 1, players: 2, cycles: 900 },
      ...{ width: 256, height: 110, orders: [], stock: [0, 0, 0, 0, 0, 0, 0, 0] },
    });
  });

  test('later, with a last robot that is dead', () => {
    const [stage, robot] = withRobot();
    robot.set({ ALIVE: 0 });
    expect(stage.order([Item.Missile, Item.Stun, Item.Ram]).run(201).info()).toMatchObject({
      ...{ date: 1171, energy: 4200 - 97 - 140, itemBuilt: Item.Stun, lastRobotId: 0 },
      ...{ orders: [Item.Stun, Item.Ram], stock: [0, 0, 0, 0, 0, 1, 0, 0] },
    });
  });
});

describe('readRobotMemory', () => {
  test('reads all 65,536 physical words, sensors included, whatever the page table', () => {
    const [stage, robot] = withRobot([Item.Ram]);
    robot.load('config 0501h|move 42, (0503h)|rest: jnz 1, rest');
    stage.run(2);
    const { words } = robot.ask('readRobotMemory', { address: 0, count: 0x10000 });
    expect([words[0x103], words[0x503], words[Io.HEALTH]]).toEqual([42, 0, 97]);
  });

  test('stops at FFFFh', () => {
    const request = { type: 'readRobotMemory', robot: 0, address: 0xffff, count: 2 };
    expectRefusal(withRobot()[0], request, 'out-of-range');
  });
});

describe('writeRobotMemory', () => {
  test('writes the words, then sets PC, which ends a nop', () => {
    const [stage, robot] = withRobot();
    robot.load('nop 1000');
    stage.run(5);
    robot.ask('writeRobotMemory', { address: 0x40, words: program('move -1, (VPLA)'), pc: 0x40 });
    stage.run(1);
    expect(robot.read('VPLA')).toBe(0xffff);
  });

  test.each([undefined, 0xffff])('leaves the program alone when pc is %s', (pc) => {
    const [stage, robot] = withRobot();
    robot.load('nop 1000');
    stage.run(5);
    robot.ask('writeRobotMemory', { address: 0x40, words: [-2], pc });
    expect(robotCpu(stage.world, 0, 0)).toMatchObject({ pc: 2, waiting: 995 });
    expect(robot.read(0x40)).toBe(0xfffe);
  });

  test('may write no word at all', () => {
    const [, robot] = withRobot();
    expect(robot.ask('writeRobotMemory', { address: 0x9000, words: [], pc: 7 }).ok).toBe(true);
    expect(robot.read('PC')).toBe(7);
  });

  test.each([0xff, 0xfdff, 0xfeff, 0xffff])('refuses two words at %i, whole', (address) => {
    const request = { type: 'writeRobotMemory', robot: 0, address, words: [1, 2], pc: 9 };
    expectRefusal(withRobot()[0], request, 'out-of-range');
  });
});

describe.each(['giveToRobot', 'takeFromRobot'])('%s', (type) => {
  test.each([Item.None, Item.Robot, 8])('refuses item %i', (item) => {
    expectRefusal(withRobot()[0], { type, robot: 0, item }, 'not-a-part');
  });

  test('allows 42 open transfers', () => {
    const [stage, robot] = withRobot();
    for (let i = 0; i < 42; i++) expect(robot.ask('giveToRobot', { item: Item.Ram }).ok).toBe(true);
    expectRefusal(stage, { type, robot: 0, item: Item.Ram }, 'too-many-transfers');
  });
});

test.each([
  { type: 'readRobotMemory', address: 0, count: 1 },
  { type: 'writeRobotMemory', address: 0, words: [1] },
  { type: 'giveToRobot', item: Item.Ram },
  { type: 'takeFromRobot', item: Item.Ram },
])("$type reaches no robot that is dead, unborn or another player's", (request) => {
  const stage = new Stage();
  stage.spawn({ race: 1, roll: 20 });
  stage.spawn({ race: 1 });
  stage.spawn().set({ ALIVE: 0 });
  stage.run(1);
  for (const robot of [0, 1, 255]) expectRefusal(stage, { ...request, robot }, 'no-such-robot');
});

test('no request is served once the match is over', () => {
  expectRefusal(new Stage({ cycles: 1 }).run(1), { type: 'readGameInfo' }, 'match-over');
});

test.each([
  undefined,
  null,
  'readGameInfo',
  {},
  { type: 'toString' },
  { type: 'orderItem' },
  { type: 'orderItem', item: '7' },
  { type: 'orderItem', item: 256 },
  { type: 'giveToRobot', robot: -1, item: 1 },
  { type: 'readRobotMemory', robot: 0, address: 0.5, count: 1 },
  { type: 'readRobotMemory', robot: 0, address: 0, count: 1e9 },
  { type: 'writeRobotMemory', robot: 0, address: 0, words: 'abc' },
  { type: 'writeRobotMemory', robot: 0, address: 0, words: [1, NaN] },
  { type: 'writeRobotMemory', robot: 0, address: 0, words: [65_536] },
  { type: 'writeRobotMemory', robot: 0, address: 0, words: { length: 2 ** 32 } },
  { type: 'writeRobotMemory', robot: 0, address: 0, words: [], pc: -1 },
])('%j is malformed', (request) => {
  expectRefusal(withRobot()[0], request, 'malformed-request');
});
