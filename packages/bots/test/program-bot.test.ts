import { BOT_PROGRAMS, idle, programBot, programKit } from '@bw/bots';
import { Item, inspectWorld } from '@bw/server-core';
import { expect, it } from 'vitest';
import { mapOf, objectOf, play } from './matches.ts';

const terrain = mapOf('flat');
const ROLL = 'loop: move 42, (SPEED)\n jnz 1, loop\n';

async function robotsOf(bot) {
  const { world } = await play({ terrain, bots: [bot, idle], cycles: 20_000 });
  return inspectWorld(world).robots;
}

it('makes four robots with a jackhammer and a stun ray', async () => {
  const robot = { tools: [Item.Hammer, Item.Stun], sticks: 1, missiles: 0, speed: 42 };
  expect(await robotsOf(programBot(objectOf(ROLL)))).toMatchObject(new Array(4).fill(robot));
});

it("follows the program's constants, in any case", async () => {
  const kit = 'KIT_TOOL_1 = OBJ_LAUNCH\nKIT_MISSILES = 3\nKIT_STICKS = 5\nkit_robots = 2\n';
  const robot = { tools: [Item.Launch], sticks: 5, missiles: 3, speed: 42 };
  expect(await robotsOf(programBot(objectOf(kit + ROLL)))).toMatchObject([robot, robot]);
  expect(await robotsOf(programBot(objectOf(kit + ROLL), { robots: 1 }))).toHaveLength(1);
});

it.each([
  ['', { tools: [Item.Hammer, Item.Stun], sticks: 1, missiles: 0 }],
  ['.space 256', { sticks: 1 }],
  ['.space 257', { sticks: 2 }],
  ['KIT_TOOL_1 = OBJ_NONE', { tools: [] }],
  ['KIT_TOOL_2 = OBJ_LAUNCH', { tools: [Item.Launch], missiles: 16 }],
])('reads the kit of "%s"', (source, kit) => {
  expect(programKit(objectOf(source))).toMatchObject(kit);
});

it('replaces a robot that dies', async () => {
  const bot = programBot(objectOf('move 0, (ALIVE)'), { robots: 1 });
  const { events } = await play({ terrain, bots: [bot, idle], cycles: 10_000 });
  expect(events.filter(({ type }) => type === 'born').length).toBeGreaterThan(2);
});

it('rearms and restarts a robot that calls from its zone', async () => {
  const program = objectOf(`KIT_TOOL_1 = OBJ_LAUNCH
    KIT_MISSILES = 1
    move OBJ_LAUNCH, (TOOL)
    move 1, (ACTIVE)
    nop 100
    move 1, (SOS)
    stop: jnz 1, stop`);
  const bots = [programBot(program, { robots: 1 }), idle];
  const { events } = await play({ terrain, bots, cycles: 6000 });
  expect(events.filter(({ type }) => type === 'blast').length).toBeGreaterThan(2);
});

it('wins with a lone raider.s', async () => {
  const { standingOf } = await play({
    terrain,
    bots: [programBot(BOT_PROGRAMS['raider.s']), idle],
  });
  expect(standingOf(0).computersDestroyed).toBe(1);
});

it.each([
  ['KIT_TOOL_1 = OBJ_RAM', /^KIT_TOOL_1 must be OBJ_BUILD/],
  ['KIT_MISSILES = 17', /^KIT_MISSILES must be an integer from 0 to 16, got 17/],
  ['KIT_STICKS = 1\n.space 300', /^KIT_STICKS must be an integer from 2 to 254/],
  ['KIT_ROBOTS = 0', /^KIT_ROBOTS must be an integer from 1 to 255/],
  ['.space 65025', /^the program's length must be/],
])('refuses "%s"', (source, message) => {
  expect(() => programBot(objectOf(source))).toThrow(message);
});

it('refuses bad arguments by name', () => {
  for (const robots of [Number.NaN, 1.5, -1, 1e9, '2', null])
    expect(() => programBot(objectOf(ROLL), { robots })).toThrow(/^robots must be/);
  expect(() => programBot(objectOf(ROLL), 3)).toThrow(/^options must be/);
  for (const program of [undefined, ROLL, {}]) expect(() => programBot(program)).toThrow(TypeError);
});
