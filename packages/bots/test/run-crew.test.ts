import { BOT_PROGRAMS, idle, raider, readSensors, runCrew } from '@bw/bots';
import { Item, inspectWorld, Matter } from '@bw/server-core';
import { describe, expect, it } from 'vitest';
import { mapOf, objectOf, play } from './matches.ts';

const terrain = mapOf('flat');
const ROLL = objectOf('loop: move (pace), (SPEED)\n jnz 1, loop\npace: .word 42');
const RIGHT = { program: ROLL, tools: [Item.Hammer] };
const LEFT = {
  program: ROLL,
  tools: [Item.Launch],
  missiles: 3,
  sticks: 2,
  settings: { pace: -42 },
};

async function playCrew(options, cycles = 12_000) {
  const bots = [(computer) => runCrew(computer, options), idle];
  const match = await play({ terrain, bots, cycles });
  return { ...match, robots: inspectWorld(match.world).robots };
}

describe('runCrew', () => {
  it('keeps a robot for each role, repeated or not, and the spares', async () => {
    const { world, robots } = await playCrew({ roles: [RIGHT, LEFT, RIGHT], spares: [Item.Stun] });
    const right = { tools: [Item.Hammer], sticks: 1, missiles: 0, speed: 42 };
    const left = { tools: [Item.Launch], sticks: 2, missiles: 3, speed: -42 };
    expect(robots).toMatchObject([right, left, right]);
    expect(inspectWorld(world).computers[0].stock[Item.Stun]).toBe(1);
  });

  it('refits a robot that calls from its zone for the role that onSos gives', async () => {
    const caller = { program: objectOf('move 1, (SOS)\nstop: jnz 1, stop'), tools: [Item.Build] };
    const calls = [];
    const onSos = (robot) => {
      calls.push(robot);
      return LEFT;
    };
    const { robots } = await playCrew({ roles: [caller], onSos });
    expect(calls).toMatchObject([{ id: 0, x: 0, y: 0, inZone: true, tools: [Item.Build] }]);
    expect(calls[0].role).toBe(caller);
    expect(robots).toMatchObject([{ tools: [Item.Launch], missiles: 3, speed: -42 }]);
  });

  it('reprograms a robot in the field when onCheck gives it another role', async () => {
    const parked = { ...LEFT, settings: { pace: 0 } };
    const onCheck = ({ role, x }) => (x < -30 ? parked : role);
    const { robots } = await playCrew({ roles: [LEFT], onCheck });
    const home = terrain.sites[0].x + 20;
    expect(robots).toMatchObject([{ speed: 0 }]);
    expect(home - robots[0].x).toBeGreaterThan(30);
    expect(home - robots[0].x).toBeLessThan(50);
  });

  it('takes over the robots of a forked world', async () => {
    const { world } = await play({ terrain, bots: [raider, idle], cycles: 6000 });
    const roles = [{ ...RIGHT, settings: { pace: 7 } }];
    const bots = [(computer) => runCrew(computer, { roles }), idle];
    const fork = await play({ world, bots, cycles: 7000 });
    expect(inspectWorld(fork.world).robots[0]).toMatchObject({ id: 0, speed: 7 });
  });

  it.each([
    [{ tools: [Item.Missile] }, 'roles[0].tools[0] must be one of'],
    [{ tools: [Item.Stun, Item.Stun] }, 'roles[0].tools must be at most 2 different tools'],
    [{ missiles: 17 }, 'roles[0].missiles must be an integer from 0 to 16'],
    [{ program: BOT_PROGRAMS['gunner.s'], sticks: 1 }, 'roles[0].sticks must be'],
    [{ settings: { pase: 1 } }, 'must be a label of the program, got "pase"'],
  ])('names what is wrong with a role (%#)', async (fault, message) => {
    const roles = [{ ...RIGHT, ...fault }];
    await expect(runCrew({ readGameInfo() {} }, { roles })).rejects.toThrow(message);
  });
});

it('readSensors gives signed words by name, and fails for a robot that is not there', async () => {
  const program = objectOf(
    'move -42, (SPEED)\nmove -90, (ARM)\nmove 270, (CAMERA)\nend: jnz 1, end',
  );
  const read = [];
  const bot = (computer) =>
    runCrew(computer, {
      roles: [{ program, tools: [Item.Stun] }],
      async onCheck({ id }) {
        read.unshift([await readSensors(computer, id), await readSensors(computer, 9)]);
      },
    });
  await play({ terrain, bots: [bot, idle], cycles: 3000 });
  const [sensors, absent] = read[1];
  expect(sensors).toMatchObject({ ok: true, y: 0, inZone: false, health: 97, tools: [Item.Stun] });
  expect(sensors).toMatchObject({ speed: -42, arm: -90, camera: 270, distance: 6 });
  expect(sensors).toMatchObject({ touch: Matter.Adamantite, touchRace: undefined });
  expect(sensors.x).toBeLessThan(-20);
  expect(absent).toEqual({ ok: false, reason: 'no-such-robot' });
});
