import { Material } from '@bw/terrain';
import { expect, test } from 'vitest';
import { FLOOR, LEVEL, Stage, wall } from '../stage.ts';

const { Empty, Metal, Adamantite, Acid } = Material;

test.each([
  [42, 42],
  [1, 1],
  [-25, -25],
  [1000, 42],
  [-32768, -42],
  [0, 0],
])('at speed %i a robot covers %i pixels a second', (speed, pixels) => {
  const stage = new Stage();
  const robot = stage.spawn({ roll: 10 }).load(`move ${speed}, (SPEED)`);
  stage.run(420);
  expect(robot.now).toMatchObject({ x: 50 + pixels, y: LEVEL });
});

test('what is left of the counter goes towards the next step', () => {
  const stage = new Stage();
  const robot = stage.spawn().set({ SPEED: 40 });
  const gaps = [1, 2, 3, 4].map(() => stage.cyclesUntilChange(() => robot.now.x));
  expect(gaps).toEqual([11, 10, 11, 10]);
});

test('a cycle at speed 0 clears the counter, and a change of way does not', () => {
  const stage = new Stage();
  const robot = stage.spawn().load('move 42, (SPEED)|nop 8|move 0, (SPEED)');
  stage.run(1000);
  expect(robot.now.x).toBe(40);
  robot.load('move 42, (SPEED)|nop 8|move -42, (SPEED)');
  stage.run(10);
  expect(robot.now.x).toBe(39);
});

test('x wraps round', () => {
  expect(new Stage().spawn({ roll: -45 }).now.x).toBe(251);
});

test.each([
  [Metal, 64],
  [Adamantite, 64],
  [Acid, 66],
])('a wall of material %i at 70 leaves a robot at %i', (material, x) => {
  expect(new Stage({ paint: [wall(material, 70)] }).spawn({ roll: 26 }).now.x).toBe(x);
});

test.each([
  [4, { x: 90, y: LEVEL - 4 }],
  [5, { x: 74, y: LEVEL }],
])('a step of %i pixels', (height, end) => {
  const stage = new Stage({ paint: [[Metal, 80, FLOOR - height, 30, height]] });
  expect(stage.spawn({ roll: 50 }).now).toMatchObject(end);
});

test('it rolls down and up 45° at full speed, and can park on the slope', () => {
  const valley = Array.from({ length: 25 }, (_, i) => [Empty, 70 + i, FLOOR + i, 70 - 2 * i, 1]);
  const stage = new Stage({ paint: valley, sites: [20] });
  const robot = stage.spawn({ roll: 45 });
  const parked = robot.now;
  expect(parked).toMatchObject({ x: 85, falling: false });
  stage.run(1000);
  expect(robot.now).toEqual(parked);
  expect(robot.roll(5).now).toMatchObject({ x: 90, y: parked.y + 5 });
  expect(robot.roll(55).now).toMatchObject({ x: 145, y: LEVEL });
});

test('robots block each other, and push nothing', () => {
  const stage = new Stage();
  const parked = stage.spawn({ roll: 30 });
  expect(stage.spawn({ roll: 30 }).now.x).toBe(59);
  expect(parked.now.x).toBe(70);
});

test('TURNS gains 1 for 35 steps made either way, and a program may overwrite it', () => {
  const robot = new Stage({ paint: [wall(Metal, 66)] }).spawn({ roll: 100 });
  expect(robot.roll(-14).read('TURNS')).toBe(0);
  expect(robot.roll(-1).read('TURNS')).toBe(1);
  expect(robot.set({ TURNS: 0xffff }).roll(-35).read('TURNS')).toBe(0);
});

test('it falls a pixel in 42 cycles, with no rolling and no damage', () => {
  const stage = new Stage({ paint: [[Empty, 20, FLOOR, 40, 20]] });
  const robot = stage.spawn().set({ SPEED: 42 });
  expect(stage.cyclesUntilChange(() => robot.now.y)).toBe(41);
  expect(stage.cyclesUntilChange(() => robot.now.y)).toBe(42);
  stage.run(18 * 42);
  expect(robot.now).toMatchObject({ x: 40, y: LEVEL + 20, health: 97, falling: false });
  expect(stage.cyclesUntilChange(() => robot.now.x)).toBe(10);
});

test('below the map is adamantite', () => {
  const stage = new Stage({ paint: [[Empty, 20, FLOOR, 40, 37]] });
  const robot = stage.spawn();
  stage.run(5000);
  expect([robot.now.y, robot.touch(270)[0]]).toEqual([104, Adamantite]);
});

test('a robot stands on another, and falls when that one leaves', () => {
  const stage = new Stage({ paint: [[Empty, 20, FLOOR, 60, 11]] });
  const [lower, upper] = [stage.spawn(), stage.spawn()];
  stage.run(1000);
  expect([lower.now.y, upper.now.y]).toEqual([LEVEL + 11, LEVEL]);
  lower.roll(20);
  stage.run(11 * 42);
  expect(upper.now).toMatchObject({ x: 40, y: LEVEL + 11 });
});
