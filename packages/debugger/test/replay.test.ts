import {
  addressOf,
  debugReplay,
  describeHarm,
  explainReset,
  goToCycle,
  instructionAt,
  listLives,
  resume,
  resumeBack,
  step,
} from '@bw/debugger';
import { link } from '@bw/r42-asm';
import { hashWorld, Item, playMatch, robotCpu, worldAt } from '@bw/server-core';
import { addSite, createTerrain, fillRect, Material } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { breaking, peek, program, watching } from './helpers.ts';

const FIRST = program(
  'start: move 10, (SPEED) | loop: add (n), 1, (n) | jlt (n), 0, start | jmp loop | n: .word 0',
  'first.s',
);
const SECOND = program(
  'start: move 0, (SPEED) | move 3, (VPLA) | loop: nop 500 | xor (VPLA), 1, (VPLA)',
  'bots/second.s',
);
const UNUSED = program('start: move 10, (SPEED) | never: jmp never', 'unused.s');
const HAMMERER = program(
  'move OBJ_HAMMER, (TOOL) | move 1, (ACTIVE) | move 42, (SPEED) | halt: jmp halt',
);

const floor = fillRect(
  createTerrain({ width: 128, height: 64 }),
  { x: 0, y: 56, width: 128, height: 8 },
  Material.Adamantite,
);
const terrain = addSite(addSite(floor, { x: 0, y: 3 }), { x: 64, y: 3 });

async function until(computer, cycle) {
  while ((await computer.readGameInfo()).date < cycle);
}

/** Race 0 loads FIRST at 20h in two pieces, with its speed patched, then SECOND over it. */
async function victim(computer) {
  await computer.orderItem(Item.Robot);
  await until(computer, 1100);
  const words = link(FIRST, 0x20).with(1, 0);
  await computer.writeRobotMemory(0, 0x20, words.subarray(0, 10));
  await computer.writeRobotMemory(0, 0x2a, words.subarray(10), 0x20);
  await until(computer, 3000);
  await computer.writeRobotMemory(0, 0, [...link(SECOND, 0), ...new Array(80).fill(0)], 0);
}

const attacker = (tool, object) => async (computer) => {
  await computer.orderItem(Item.Robot);
  await computer.orderItem(tool);
  await until(computer, 2000);
  await computer.giveToRobot(0, tool);
  await until(computer, 4000);
  await computer.writeRobotMemory(0, 0, link(object, 0), 0);
};

const { replay } = await playMatch({
  terrain,
  cycles: 20_000,
  bots: [victim, attacker(Item.Hammer, HAMMERER)],
});
const born = debugReplay(replay, { race: 0, id: 0, objects: [UNUSED, SECOND, FIRST] });

test('a session spans the robot’s life, and tells how it ended', () => {
  const [life, other] = listLives(replay);
  expect(other).toMatchObject({ race: 1, id: 0, death: undefined });
  expect(born).toMatchObject({
    cycle: life.firstCycle,
    lastCycle: life.death.cycle,
    status: 'unprogrammed',
  });
  expect(goToCycle(born, 0)).toMatchObject({ cycle: life.firstCycle, stop: { reason: 'start' } });

  const dead = resume(born, { resets: false });
  expect(dead).toMatchObject({
    death: life.death,
    wounds: [{ cause: 'hammer', by: 1, damage: 97 }],
  });
  expect(dead.hits).toMatchObject(Array(97).fill({ by: 1, byId: expect.any(Number), damage: 1 }));
  expect(dead.lastWrite).toMatchObject({ address: 0, count: SECOND.words.length + 80, pc: 0 });
  expect(describeHarm(dead.death)).toBe('a jackhammer of player 1');
  expect(resumeBack(watching(dead, 'HEALTH'), { resets: false }).stop).toMatchObject({
    before: 2,
    after: 1,
  });
});

test('every cycle has the replay’s own world and processor, in any order', () => {
  let session = born;
  for (const cycle of [9000, 1176, 1177, 4200, 3333, born.cycle, born.lastCycle - 1]) {
    session = goToCycle(session, cycle);
    const world = worldAt(replay, cycle);
    expect(hashWorld(session.world)).toBe(hashWorld(world));
    expect(session.cpu).toEqual(robotCpu(world, 0, 0));
  }
});

describe('programs are known by their words', () => {
  test('wherever they are loaded, in pieces, patched, and after rewriting themselves', () => {
    const first = step(born);
    expect(instructionAt(first)).toMatchObject({
      address: 0x20,
      text: 'move 0, (SPEED)',
      source: { file: 'first.s', line: 3 },
    });
    expect(goToCycle(first, 2900).loaded).toEqual([{ object: FIRST, address: 0x20 }]);
    expect(goToCycle(first, 3500).loaded).toEqual([{ object: SECOND, address: 0 }]);
  });

  test('a label can be used before its program arrives, and serves each program that has it', () => {
    expect(addressOf(born, 'n').reason).toBe('not-loaded');
    expect(addressOf(born, 'never').reason).toBe('bad-expression');
    expect(peek(resume(watching(born, 'n')), 'n')).toBe(1);
    const first = resume(breaking(born, 'start'));
    expect([first.cpu.pc, instructionAt(resume(first)).source.file]).toEqual([
      0x20,
      'bots/second.s',
    ]);
    expect(resume(breaking(born, { file: 'second.s', line: 4 })).cpu.pc).toBe(3);
  });

  test('in a fork, which starts with them in memory', async () => {
    const fork = await playMatch({
      world: worldAt(replay, 2100),
      bots: [async () => {}, async () => {}],
    });
    expect(listLives(fork.replay).map(({ firstCycle }) => firstCycle)).toEqual([2100, 2100]);
    expect(debugReplay(fork.replay, { race: 0, id: 0, objects: [FIRST] }).loaded).toEqual([
      { object: FIRST, address: 0x20 },
    ]);
  });
});

test('without a source there is disassembly, and a zero word is only that', () => {
  const session = resume(debugReplay(replay, { race: 0, id: 0 }));
  expect(instructionAt(session)).toMatchObject({ text: 'move 0, (SPEED)', source: undefined });
  expect([session.lastReset.reason, resume(born).lastReset.reason]).toEqual([
    'zero-word',
    'ran-off',
  ]);
  expect(explainReset(session)).toContain('a reset instruction or the end of the program');
});

test('a paralysed robot takes no step', async () => {
  const stunner = program(
    'move OBJ_STUN, (TOOL) | move 1, (ACTIVE) | move 42, (SPEED) | halt: jmp halt',
  );
  const match = await playMatch({
    terrain,
    cycles: 6000,
    bots: [victim, attacker(Item.Stun, stunner)],
  });
  const session = goToCycle(debugReplay(match.replay, { race: 0, id: 0 }), 5000);
  expect(session.status).toBe('paralysed');
  expect(step(session)).toMatchObject({ cycle: 6000, stop: { reason: 'end' } });
});

test('a robot that its computer parks keeps its source, and is not taken for a fault', async () => {
  const parker = async (computer) => {
    await computer.orderItem(Item.Robot);
    await until(computer, 1100);
    await computer.writeRobotMemory(0, 0, link(FIRST, 0), 0);
    await computer.writeRobotMemory(0, 0, [0], 0);
  };
  const match = await playMatch({ terrain, cycles: 2000, bots: [parker, parker] });
  const session = resume(debugReplay(match.replay, { race: 0, id: 0, objects: [FIRST] }));
  expect(session).toMatchObject({ cycle: 2000, status: 'unprogrammed', loaded: [{ address: 0 }] });
});

test('a robot that never lived is refused', () => {
  expect(() => debugReplay(replay, { race: 0, id: 1 })).toThrow(
    'id must be that of a robot of player 0',
  );
  expect(() => debugReplay(replay, { race: 2, id: 0 })).toThrow('race must be');
});
