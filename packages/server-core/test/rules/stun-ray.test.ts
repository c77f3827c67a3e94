import { Item } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { besieger, LEVEL, Stage } from '../stage.ts';

const COUNT_CYCLES = 'move 1, (ACTIVE)|loop: add (80h), 1, (80h)|jnz 1, loop';

test.each([
  [26, true],
  [27, false],
])('it reaches 21 steps, is free, and takes friends too: centres %i apart', (roll, paralysed) => {
  const stage = new Stage();
  const victim = stage.spawn({ roll });
  stage.spawn({ parts: [Item.Stun] }).set({ ACTIVE: 1 });
  const { energy } = stage.computer();
  stage.run(500);
  expect(victim.now).toMatchObject({ paralysed, health: 97 });
  expect(stage.computer().energy).toBe(energy);
});

test.each([
  ['goes through a zone', [], true],
  ['stops at acid', [[Material.Acid, 47, LEVEL]], false],
  ['stops at metal', [[Material.Metal, 47, LEVEL]], false],
])('it %s', (_, paint, paralysed) => {
  const stage = new Stage({ paint });
  const victim = stage.spawn({ race: 1, roll: -114 });
  stage.spawn({ parts: [Item.Stun], roll: -11 }).set({ ACTIVE: 1 });
  stage.run(1);
  expect(victim.now.paralysed).toBe(paralysed);
});

test('an enemy computer loses 1 health in 42 cycles under each ray', () => {
  const stage = new Stage();
  const robots = [besieger(stage).roll(12), besieger(stage)];
  robots[0].set({ ACTIVE: 1 });
  expect(stage.cyclesUntilChange(() => stage.computer(1).health)).toBe(42);
  expect(stage.events.at(-1)).toEqual({
    ...{ type: 'hit', cycle: stage.world.cycle, target: 'computer', race: 1, id: undefined },
    ...{ x: 169, y: 41, cause: 'stun', by: 0, byId: 0, damage: 1 },
  });
  robots[1].set({ ACTIVE: 1 });
  expect(stage.run(420).computer(1).health).toBe(420 - 1 - 20);
});

test('the counter starts again when the ray leaves the computer', () => {
  const stage = new Stage();
  besieger(stage).load('move 1, (ACTIVE)|move 90, (ARM)|nop 39|move 0, (ARM)');
  expect(stage.run(43 * 20).computer(1).health).toBe(420);
});

test('its own computer is safe', () => {
  const stage = new Stage();
  stage.spawn({ parts: [Item.Stun] }).set({ ARM: 90, ACTIVE: 1 });
  expect(stage.run(500).computer().health).toBe(420);
});

describe('paralysis', () => {
  function pair(parts = [], paint = []) {
    const stage = new Stage({ paint });
    const victim = stage.spawn({ parts, roll: 20 });
    return { stage, victim, stunner: stage.spawn({ parts: [Item.Stun] }) };
  }
  /** The ray is on for 30 cycles from the fourth. */
  const BURST = 'nop 3|move 1, (ACTIVE)|nop 29|move 0, (ACTIVE)|rest: jnz 1, rest';

  test('pauses the processor, in a nop too', () => {
    const { stage, victim, stunner } = pair();
    victim.load('nop 9|move 1, (VPLA)');
    stunner.load(BURST);
    expect(stage.cyclesUntilChange(() => victim.read('VPLA'))).toBe(10 + 30);
  });

  test('pauses the motor, with its counter', () => {
    const { stage, victim, stunner } = pair();
    victim.set({ SPEED: 42 });
    stunner.load(BURST);
    expect(stage.cyclesUntilChange(() => victim.now.x)).toBe(10 + 30);
  });

  test('pauses the tool, with its counter', () => {
    const { stage, victim, stunner } = pair([Item.Hammer], [[Material.Metal, 66, LEVEL]]);
    victim.set({ ACTIVE: 1 });
    stunner.load(BURST);
    expect(stage.cyclesUntilChange(() => stage.metal)).toBe(10 + 30);
  });

  test('lets falling, transfers and SOS go on', () => {
    const stage = new Stage({ paint: [[Material.Empty, 35, 73, 11, 3]] }).make([Item.Ram]);
    const stunner = stage.spawn({ race: 1, parts: [Item.Stun], roll: -108 });
    stunner.set({ ARM: 180, ACTIVE: 1 });
    const victim = stage.spawn().set({ SOS: 1 });
    victim.ask('giveToRobot', { item: Item.Ram });
    stage.run(84);
    expect(victim.now).toMatchObject({ paralysed: true, y: LEVEL + 2, sticks: 2 });
    expect(stage.info().sos).toBe(0);
  });

  test('two robots that stun each other act on alternate cycles', () => {
    const { stage, victim, stunner } = pair([Item.Stun]);
    victim.set({ ARM: 180 }).load(COUNT_CYCLES);
    stunner.load(COUNT_CYCLES);
    stage.run(401);
    expect([victim.read(0x80), stunner.read(0x80)]).toEqual([100, 100]);
  });
});
