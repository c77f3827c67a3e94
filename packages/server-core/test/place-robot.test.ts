import * as core from '@bw/server-core';
import { expect, test } from 'vitest';
import { program } from './programs.ts';
import { flatMap, LEVEL, Stage } from './stage.ts';

const { Item, placeRobot } = core;
const EMPTY = core.createWorld({ terrain: flatMap() });
const HERE = { race: 0, x: 100, y: LEVEL };

test('a placed robot has its parts for free, and runs its program', () => {
  const words = program('move OBJ_LAUNCH, (TOOL)|move 1, (ACTIVE)|nop 999');
  const world = placeRobot(EMPTY, { ...HERE, tools: [Item.Launch], missiles: 4, program: words });
  const { robots, missiles, computers } = core.inspectWorld(core.advance(world, 50));
  expect(robots).toMatchObject([{ ...HERE, id: 0, tool: Item.Launch, missiles: 3, sticks: 1 }]);
  expect([missiles.length, computers[0].energy]).toEqual([1, 4200]);
  expect(core.decodeWorld(core.encodeWorld(world)).world).toEqual(world);
  expect(core.listRobots(EMPTY)).toEqual([]);
});

test('with no options it is the robot that the factory makes', () => {
  const made = new Stage().order([Item.Robot]).run(970).world;
  expect(placeRobot(EMPTY, { race: 0 }).internal.robots).toEqual(made.internal.robots);
});

test('it takes the next id, and a robot that was ordered still comes', () => {
  const ordered = new Stage().order([Item.Robot]).run(10).world;
  const world = core.advance(placeRobot(ordered, { race: 0 }), 2000);
  expect(core.inspectWorld(world).computers[0].orders).toEqual([Item.Robot]);
  const robots = core.listRobots(core.advance(placeRobot(ordered, HERE), 2000));
  expect(robots.map(({ id, x }) => [id, x])).toEqual([
    [0, 100],
    [1, 40],
  ]);
});

test('it gets the sticks that its program needs, and starts at its address', () => {
  const world = placeRobot(EMPTY, { ...HERE, address: 511, program: program('move 42, (SPEED)') });
  expect(core.inspectWorld(core.advance(world, 1)).robots).toMatchObject([
    { sticks: 3, speed: 42 },
  ]);
});

test.each([
  [{ y: LEVEL + 1 }, /x and y must be clear .* "100, 68"/],
  [{ y: 4 }, /x and y must be clear/],
  [{ x: 210 }, /x and y must be clear/],
  [{ x: 256 }, /x must be an integer from 0 to 255/],
  [{ race: 2 }, /race must be/],
  [{ tools: [Item.Ram] }, /a tool must be/],
  [{ tools: [Item.Stun, Item.Stun] }, /at most 2 different/],
  [{ tools: [1, 2, 3] }, /at most 2 different/],
  [{ missiles: 17 }, /missiles must be/],
  [{ program: 'nop 1' }, /program must be a list/],
  [{ program: [1e6] }, /program must be a list/],
  [{ program: new Uint16Array(257), sticks: 1 }, /sticks must be an integer from 2/],
  [{ program: new Uint16Array(65_025) }, /the program's end/],
])('bad options are named: %#', (options, message) => {
  const world = placeRobot(EMPTY, { race: 1, x: 200, y: LEVEL });
  expect(() => placeRobot(world, { ...HERE, ...options })).toThrow(message);
});

test('ids that open orders will need are not given away', () => {
  const { world } = new Stage().order([Item.Robot]);
  world.internal.computers[0].robotsBorn = 254;
  expect(() => placeRobot(world, HERE)).toThrow(/fewer than 255 robots born or ordered/);
});
