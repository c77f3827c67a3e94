// Within one call, rules skip turns and beams are not traced again. Each scene here has one event
// that must end such a shortcut. Random scenarios are too crowded to isolate them.
import { advance, applyRequest, hashWorld, Io, Item, placeRobot, playMatch } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { program } from './programs.ts';
import { besieger, LEVEL, Stage, THREE_PLAYERS, wall } from './stage.ts';

const { Build, Hammer, Launch, Missile, Stun } = Item;
const SLEEP = 'nop 65535';
const later = (action) => `nop 100|${action}|${SLEEP}`;

/** Runs the stage in one call, which must give the same world as many short ones. */
function expectNoShortcutShows(stage, cycles, slice = 1) {
  let stepped = stage.world;
  for (let left = cycles; left > 0; left -= slice)
    stepped = advance(stepped, Math.min(left, slice));
  expect(stage.run(cycles).world).toEqual(stepped);
}

test.each([
  ['a pixel built', [Build], 'move -2, (ARM)|move 1, (ACTIVE)', [[Material.Metal, 125, 68]], 70],
  ['a pixel dug', [Hammer], 'move 1, (ACTIVE)', [[Material.Metal, 116, LEVEL]], 70],
  ['a missile', [Launch, Missile], 'move 1, (ACTIVE)', [], 70],
  ['a robot come', [], 'move 42, (SPEED)', [], 50],
])('a camera that is read all the time sees %s', (_, parts, action, paint, roll) => {
  const stage = new Stage({ sites: [20], paint });
  const other = stage.spawn({ parts, roll });
  const watcher = stage.spawn({ roll: -96 }).set({ CAMERA: 180 });
  other.load(later(action));
  const before = watcher.read('DISTANCE');
  watcher.load('loop: add (DISTANCE), (80h), (80h)|jnz 1, loop');
  expectNoShortcutShows(stage, 200);
  expect(watcher.read('DISTANCE')).not.toBe(before);
});

describe('a robot in a long nop', () => {
  test.each([
    ['is killed by blasts', [Launch, Missile, Missile], (robot) => robot === undefined],
    ['is stunned', [Stun], (robot) => robot.paralysed],
  ])('%s', (_, parts, hasHappened) => {
    const stage = new Stage();
    const sleeper = stage.spawn({ roll: 20 }).load(SLEEP);
    stage.spawn({ parts }).load(later('move 1, (ACTIVE)|nop 50|move 1, (ACTIVE)'));
    expectNoShortcutShows(stage, 260);
    expect(hasHappened(sleeper.now)).toBe(true);
  });

  test('falls when the robot under it leaves', () => {
    const stage = new Stage({ paint: [[Material.Empty, 20, 73, 60, 11]] });
    const [lower, upper] = [stage.spawn(), stage.spawn().load(SLEEP)];
    lower.load(later('move 42, (SPEED)'));
    expectNoShortcutShows(stage, 250);
    expect(upper.now.y).toBeGreaterThan(LEVEL);
  });

  test('falls when the ground under it is dug away', () => {
    const paint = [
      [Material.Empty, 50, 73, 40, 20],
      [Material.Metal, 50, 73, 12, 1],
    ];
    const stage = new Stage({ paint });
    const sleeper = stage.spawn({ roll: 23 }).load(SLEEP);
    const gunner = stage.spawn({ parts: [Launch, Missile], roll: 8 });
    gunner.set({ ARM: -35 }).load(later('move 1, (ACTIVE)'));
    expectNoShortcutShows(stage, 250);
    expect(sleeper.now.y).toBeGreaterThan(LEVEL);
  });
});

test("a computer's death stops its robots on that very cycle, waiting, rolling or digging", () => {
  const stage = new Stage({ ...THREE_PLAYERS, paint: [wall(Material.Metal, 234)] });
  const digger = stage.spawn({ race: 1, parts: [Hammer], roll: 60 });
  const [roller, sleeper] = [40, 20].map((roll) => stage.spawn({ race: 1, roll }));
  besieger(stage).set({ ACTIVE: 1 });
  stage.run(300);
  sleeper.load(SLEEP);
  roller.load('add (80h), 1, (80h)').set({ SPEED: 1 });
  digger.load(`nop 115|move 1, (ACTIVE)|${SLEEP}`);
  expectNoShortcutShows(stage, 200);
  expect([stage.computer(1).health, stage.metal]).toEqual([0, 11]);
});

describe('a robot in a loop that changes nothing', () => {
  const CYCLES = 700;
  /** No loop is looked for in a call this short. */
  const SLICE = 50;
  /** Sweeps its tool over its right side for as long as a sensor reads the same, then counts cycles. */
  const sweeping = (sensor, tool = 'OBJ_HAMMER') => `move ${tool}, (TOOL)|move 1, (ACTIVE)
    lap: move 0, (sum)|move -22, (ARM)
    feel: add (${sensor}), (sum), (sum)|nop 2|add (ARM), 11, (ARM)|sub (ARM), 33, (t)|jnz (t), feel
    movenz (first), (sum), (usual)|move 0, (first)|sub (sum), (usual), (t)|jnz (t), count|jnz 1, lap
    count: add (90h), 1, (90h)|jnz 1, count
    first: .word 1|usual: .word 0|sum: .word 0|t: .word 0`;
  const place = (world, x, source, tools = [], missiles = 0) =>
    placeRobot(world, { race: 0, x, y: LEVEL, program: program(source), tools, missiles });
  const wordOf = (world, robot, address) =>
    applyRequest(world, 0, { type: 'readRobotMemory', robot, address, count: 1 }).response.words[0];
  const aimed = (tool, cycles) =>
    `move 180, (ARM)|move ${tool}, (TOOL)|nop ${cycles}|move 1, (ACTIVE)|${SLEEP}`;

  // The sleeper is at x = 100. Each row is another robot: its place, its program and its tools.
  describe.each([
    ['a robot that comes', 'TOUCH', 115, `nop 400|move -42, (SPEED)|${SLEEP}`, []],
    ['a robot that goes', 'TOUCH_ID', 111, `nop 400|move 42, (SPEED)|${SLEEP}`, []],
    ['a robot far off', 'DISTANCE', 190, `nop 400|move 42, (SPEED)|${SLEEP}`, []],
    ['a missile', 'DISTANCE', 190, aimed(Launch, 400), [Launch]],
    ['a beam', 'TOUCH', 127, aimed(Stun, 400), [Stun]],
    [
      'a beam that comes',
      'TOUCH',
      140,
      `move 180, (ARM)|move ${Stun}, (TOOL)|move 1, (ACTIVE)|nop 300|move -42, (SPEED)|nop 133|move 0, (SPEED)|${SLEEP}`,
      [Stun],
    ],
    ['a tool mounted late', 'TOUCH', 127, `nop 400|${aimed(Stun, 1)}`, [Stun]],
    ['a new VPLA', 'TOUCH_VPLA', 111, `nop 400|move 7, (VPLA)|${SLEEP}`, []],
    ['a blow', 'HEALTH', 111, aimed(Hammer, 350), [Hammer]],
  ])('notices %s', (_, sensor, x, source, tools) => {
    const sleeper = (world) => place(world, 100, sweeping(sensor), [Hammer]);
    const other = (world) => place(world, x, source, tools, 1);

    test.each([
      ['younger', sleeper, other, 0],
      ['elder', other, sleeper, 1],
    ])('of its %s', (_, first, second, id) => {
      const stage = new Stage({ sites: [20] });
      stage.world = second(first(stage.world));
      expectNoShortcutShows(stage, CYCLES, SLICE);
      expect(wordOf(stage.world, id, 0x90)).toBeGreaterThan(0);
    });
  });

  test.each([0, 1, 2, 3, 4, 5])('keeps the work of its tool, woken %i cycles later', (delay) => {
    const stage = new Stage({ sites: [20], paint: [wall(Material.Metal, 106)] });
    const late = (world, x) => place(world, x, aimed(Hammer, 400 + delay), [Hammer]);
    for (const order of [
      [112, 100],
      [100, 112],
    ]) {
      const world = order.reduce(
        (next, x) => (x === 100 ? place(next, x, sweeping('X'), [Hammer]) : late(next, x)),
        new Stage({ sites: [20], paint: [wall(Material.Metal, 106)] }).world,
      );
      expectNoShortcutShows(Object.assign(stage, { world }), 412 + delay, SLICE);
      expect(stage.metal).toBe(10);
    }
  });

  test.each([
    ['arm', sweeping('TOUCH')],
    ['camera', 'lap: xor (CAMERA), 270, (CAMERA)|nop 2|or (DISTANCE), 0, (80h)|jnz 1, lap'],
  ])('that turns its %s is read and written as if it were awake', async (_, source) => {
    const start = place(new Stage({ sites: [20] }).world, 100, source, [Hammer]);
    const requestOf = (round) =>
      round === 14
        ? { type: 'writeRobotMemory', robot: 0, address: Io.ARM, words: [-44] }
        : { type: 'readRobotMemory', robot: 0, address: Io.PC, count: 270 };
    const [answers, expected] = [[], []];
    let stepped = { ...start, cycles: 850 };
    for (let round = 0; round < 20; round++) {
      const served = applyRequest(advance(stepped, 42), 0, requestOf(round));
      stepped = served.world;
      expected.push(served.response);
    }
    const bot = async (computer) => {
      for (let round = 0; round < 20; round++)
        answers.push(await computer.request(requestOf(round)));
    };
    const { world } = await playMatch({ world: start, cycles: 850, bots: [bot] });
    expect(answers).toEqual(expected);
    expect(hashWorld(world)).toBe(hashWorld(advance(stepped, 10)));
  });
});
