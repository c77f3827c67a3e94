import { Item, Matter } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { LEVEL, Stage, wall } from '../stage.ts';

const NOBODY = 0xffff;
const anonymous = (matter) => [matter, NOBODY, NOBODY, 0];

describe('the camera', () => {
  test.each([
    [140, 100],
    [141, 0],
    [46, 6],
  ])('from 40, sees a wall at %i as %i', (x, distance) => {
    expect(new Stage({ paint: [wall(Material.Metal, x)] }).spawn().look(0)).toBe(distance);
  });

  test('reads its angle as signed, modulo 360, with 90 up', () => {
    const robot = new Stage({ paint: [wall(Material.Acid, 60)] }).spawn({ roll: 40 });
    expect([90, 450, -270].map((angle) => robot.look(angle))).toEqual([68, 68, 68]);
    expect([180, -180, 0xff4c, 270].map((angle) => robot.look(angle))).toEqual([20, 20, 20, 6]);
  });

  test('rounds exact halves away from zero', () => {
    // At 30°, step 21 is 18.2 across and 10.5 up.
    const lookAt = (up) =>
      new Stage({ sites: [20], paint: [[Material.Metal, 98, LEVEL - up]] })
        .spawn({ roll: 40 })
        .look(30);
    expect([lookAt(11), lookAt(10)]).toEqual([21, 0]);
  });

  test('sees a zone, unless the robot overlaps it', () => {
    const robot = new Stage().spawn({ roll: 10 });
    expect(robot.look(180)).toBe(0);
    expect(robot.roll(1).look(180)).toBe(6);
  });

  test('sees computers, robots and missiles', () => {
    const stage = new Stage();
    const gunner = stage.spawn({ parts: [Item.Launch, Item.Missile], roll: 50 });
    const robot = stage.spawn();
    expect([robot.look(90), robot.look(0)]).toEqual([6, 45]);
    gunner.set({ ARM: 180, ACTIVE: 1 });
    stage.run(100);
    expect(robot.look(0)).toBe(50 - 16);
  });

  test('sees through its own robot, all the way round a narrow map', () => {
    expect(new Stage({ width: 64, sites: [20] }).spawn().look(0)).toBe(0);
  });
});

describe('the arm', () => {
  test.each([Material.Empty, Material.Acid, Material.Metal, Material.Adamantite])(
    'feels material %i at its tip, the first step outside the robot',
    (material) => {
      const robot = new Stage({ paint: [[material, 46, LEVEL]] }).spawn();
      expect(robot.touch(0)).toEqual(anonymous(material));
      expect(robot.touch(180)).toEqual(anonymous(Matter.Empty));
    },
  );

  test('tells whose computer or zone it feels', () => {
    const robot = new Stage().spawn({ roll: 120 });
    expect(robot.touch(90)).toEqual([Matter.Computer, 1, NOBODY, 0]);
    expect(robot.touch(0)).toEqual([Matter.Zone, 1, NOBODY, 0]);
  });

  test("tells a robot's race, id and VPLA, before the zone that it stands in", () => {
    const stage = new Stage();
    stage.spawn({ race: 1, roll: 20 });
    stage.spawn({ race: 1 }).load('move 1998, (VPLA)');
    expect(stage.spawn({ roll: 128 }).touch(0)).toEqual([Matter.Robot, 1, 1, 1998]);
  });

  test("feels a missile, and reads its robot's VPLA", () => {
    const stage = new Stage();
    const robot = stage.spawn({ parts: [Item.Launch, Item.Missile] }).set({ VPLA: 5, ACTIVE: 1 });
    stage.run(1);
    expect(robot.touch()).toEqual([Matter.Missile, 0, 0, 5]);
  });

  test.each([
    [Item.Stun, Matter.StunBeam],
    [Item.Build, Matter.BuildBeam],
  ])("feels the beam of another robot's tool %i, but not of its own", (tool, matter) => {
    const stage = new Stage();
    const other = stage.spawn({ parts: [tool], roll: 40 }).set({ ARM: 180, VPLA: 9 });
    const robot = stage.spawn({ roll: 20 });
    expect(robot.touch(0)).toEqual(anonymous(Matter.Empty));
    other.set({ ACTIVE: 1 });
    expect(robot.touch(0)).toEqual([matter, 0, 0, 9]);
    expect(other.touch()).toEqual(anonymous(Matter.Empty));
    expect(robot.look(0)).toBe(15);
  });

  test('feels the pixel being built', () => {
    const stage = new Stage({ paint: [wall(Material.Metal, 47)] });
    const robot = stage.spawn({ parts: [Item.Build] }).set({ ACTIVE: 1 });
    expect(robot.touch()).toEqual(anonymous(Matter.Building));
  });

  test('turns at once: the very next instruction feels along the new angle', () => {
    const stage = new Stage();
    const robot = stage.spawn().load('move 90, (ARM)|move (TOUCH), (80h)');
    stage.run(2);
    expect(robot.read(0x80)).toBe(Matter.Computer);
  });
});

test('X and Y count from its own zone, signed, the shorter way round', () => {
  const stage = new Stage({ paint: [[Material.Metal, 100, 71, 30, 2]] });
  const robot = stage.spawn({ race: 1 });
  const place = () => [robot.read('X'), robot.read('Y')].map((word) => (word << 16) >> 16);
  expect(place()).toEqual([0, 0]);
  robot.roll(-50);
  expect(place()).toEqual([-50, -2]);
  robot.roll(-78);
  expect(place()).toEqual([-128, 0]);
  robot.roll(-1);
  expect(place()).toEqual([127, 0]);
});

test('a program reads its race, cargo and health, and cannot write them', () => {
  const stage = new Stage();
  const robot = stage.spawn({ race: 1, parts: [Item.Build, Item.Launch, Item.Missile] });
  robot.load(`move 5, ((target))|move (RACE), (80h)|move (MISSILES), (81h)
    move (HEALTH), (82h)|move (TOOLS), (83h)|move (0FF0Bh), (84h)|target: .word HEALTH`);
  stage.run(6);
  const { words } = robot.ask('readRobotMemory', { address: 0x80, count: 5 });
  expect([...words]).toEqual([1, 1, 97, 0b10010, 0]);
});
