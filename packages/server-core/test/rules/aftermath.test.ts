import { Item } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { besieger, LEVEL, Stage, THREE_PLAYERS } from '../stage.ts';

/** Three pixels of acid that a robot covers from x = 75 on. */
const DROPS = [Material.Acid, 80, LEVEL - 1, 1, 3];

test('acid takes 1 health for each pixel in it, on the multiples of 42', () => {
  const stage = new Stage({ paint: [DROPS] });
  const robot = stage.spawn({ roll: 40 });
  stage.finishRound();
  const { health } = robot.now;
  expect(stage.cyclesUntilChange(() => robot.now.health)).toBe(42);
  expect(robot.read('HEALTH')).toBe(health - 3);
  expect(stage.events.at(-1)).toMatchObject({ type: 'hit', cause: 'acid', by: undefined });
});

test('a dead robot becomes metal where the ground is empty', () => {
  const stage = new Stage({ paint: [DROPS] });
  const robot = stage.spawn({ roll: 40 });
  stage.run(33 * 42);
  expect([robot.now, stage.metal, stage.at(80, LEVEL)]).toEqual([undefined, 94, Material.Acid]);
  expect(stage.standing(1).robotsDestroyed).toBe(0);
});

test.each([
  [30, 97],
  [0, 0],
])('ALIVE = 0 is suicide: %i pixels from the zone, it leaves %i of metal', (roll, metal) => {
  const stage = new Stage();
  const robot = stage.spawn({ roll }).load('move 2, (ALIVE)|move 0, (ALIVE)');
  expect(stage.cyclesUntilChange(() => robot.now?.id)).toBe(2);
  expect(stage.metal).toBe(metal);
  expect(stage.events.slice(1)).toMatchObject([{ type: 'destroyed', cause: 'suicide' }]);
});

test('a robot at 0 health acts to the end of the cycle, so two can die together', () => {
  const stage = new Stage();
  const left = stage.spawn({ parts: [Item.Hammer], roll: 60 });
  const right = stage.spawn({ race: 1, parts: [Item.Hammer], roll: -57 }).set({ ARM: 180 });
  for (const robot of [left, right]) robot.set({ ACTIVE: 1 });
  stage.run(9700);
  expect(stage.eventsOf('destroyed')).toMatchObject([{ race: 1 }, { race: 0 }]);
  expect([0, 1].map((race) => stage.standing(race).robotsDestroyed)).toEqual([1, 1]);
});

describe('SOS', () => {
  test("joins the owner's queue, which gives the oldest once, and the word is cleared", () => {
    const stage = new Stage();
    const [first, second] = [stage.spawn({ roll: 20 }), stage.spawn()];
    second.load('move 7, (SOS)|rest: jnz 1, rest');
    first.load('nop 1|move 1, (SOS)|rest: jnz 1, rest');
    stage.run(2);
    expect([first.read('SOS'), stage.info(1).sos]).toEqual([0, undefined]);
    expect([1, 2, 3].map(() => stage.info().sos)).toEqual([1, 0, undefined]);
  });

  test('waits until the last one is 100 cycles old', () => {
    const stage = new Stage();
    const robot = stage.spawn().set({ SOS: 1 });
    stage.run(1);
    robot.set({ SOS: 1 });
    expect(stage.cyclesUntilChange(() => robot.read('SOS'))).toBe(100);
    expect(stage.eventsOf('sos')).toMatchObject([{ cycle: 971 }, { cycle: 1071, id: 0, x: 40 }]);
  });

  test('the queue holds 42, and later ones are lost', () => {
    const stage = new Stage();
    stage.spawn().load('move 1, (SOS)');
    stage.run(5000);
    const calls = Array.from({ length: 50 }, () => stage.info().sos);
    expect(calls.filter((id) => id === 0)).toHaveLength(42);
  });
});

describe('when a computer dies', () => {
  function kill(stage) {
    besieger(stage).set({ ACTIVE: 1 });
    return stage.run(420);
  }

  test('its orders end and its requests fail', () => {
    const stage = kill(new Stage(THREE_PLAYERS).order(Array(9).fill(Item.Stun), 1));
    expect(stage.computer(1)).toMatchObject({ health: 0, orders: [] });
    expect(stage.info(1)).toEqual({ ok: false, reason: 'computer-dead' });
    expect(stage.world.over).toBe(false);
  });

  test('its robots stop for good, and count for nothing, but still block and can be hurt', () => {
    const stage = new Stage(THREE_PLAYERS);
    const orphan = stage.spawn({ race: 1, roll: 40 }).load('move 1, (SOS)').set({ SPEED: 1 });
    const enemy = stage.spawn({ race: 2, parts: [Item.Hammer] });
    kill(stage);
    const [{ x }, calls] = [orphan.now, stage.eventsOf('sos').length];
    expect(enemy.roll(-100).now.x).toBe(x + 11);
    expect(orphan.now).toMatchObject({ x, working: false });
    expect(stage.eventsOf('sos')).toHaveLength(calls);
    expect(stage.standing(1)).toMatchObject({ robots: 0, robotHealth: 0 });

    enemy.set({ ARM: 180, ACTIVE: 1 });
    stage.run(9700);
    expect([orphan.now, stage.standing(2).robotsDestroyed]).toEqual([undefined, 0]);
  });

  test('its robots still fall', () => {
    const stage = new Stage({ ...THREE_PLAYERS, paint: [[Material.Empty, 163, 73, 11, 37]] });
    const killer = besieger(stage);
    const orphan = stage.spawn({ race: 1 });
    killer.set({ ACTIVE: 1 });
    stage.run(420);
    expect(orphan.now.working).toBe(false);
    stage.run(2000);
    expect(orphan.now.y).toBe(104);
  });
});

test('within a phase the elder robot acts first, and of two twins the lower race', () => {
  const meet = (elder) => {
    const stage = new Stage();
    if (elder === undefined) stage.order([Item.Robot], 0);
    stage.spawn({ race: elder ?? 1 });
    if (elder !== undefined) stage.spawn({ race: 1 - elder });
    const robots = [stage.robot(0, 0).set({ SPEED: 42 }), stage.robot(1, 0).set({ SPEED: -42 })];
    stage.run(1000);
    return robots.map(({ now }) => now.x);
  };
  // They have 117 pixels to share.
  expect([meet(0), meet(1), meet(undefined)]).toEqual([
    [99, 110],
    [98, 109],
    [99, 110],
  ]);
});
