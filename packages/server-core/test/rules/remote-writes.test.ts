import * as core from '@bw/server-core';
import { describe, expect, test } from 'vitest';
import { goldenFile } from '../files/golden-script.ts';
import { envelope } from '../files/parts.ts';
import { flatMap, LEVEL } from '../stage.ts';

const { Io, Item } = core;
const terrain = flatMap();
const strict = core.createWorld({ terrain, remoteWrites: false });
const withRobotAt = (x, world = strict) => core.placeRobot(world, { race: 0, x, y: LEVEL });
const write = (world, words = [1], address = Io.VPLA) =>
  core.applyRequest(world, 0, { type: 'writeRobotMemory', robot: 0, address, words, pc: 0 });
const formatOf = (file) => file[4];

/** Sets its robot rolling, and tries to write to it on every round. */
const driver = (reasons) => async (computer) => {
  await computer.orderItem(Item.Robot);
  while (!computer.over) reasons.add((await computer.writeRobotMemory(0, Io.SPEED, [42])).reason);
};

describe('without remote writes', () => {
  test.each([
    [34, 'not-in-zone'],
    [35, undefined],
    [45, undefined],
    [46, 'not-in-zone'],
    [168, 'not-in-zone'],
  ])('a write to a robot at x = %i gives %s', (x, reason) => {
    expect(write(withRobotAt(x)).response.reason).toBe(reason);
  });

  test('a write of the PC alone is refused too, and changes nothing', () => {
    const world = withRobotAt(80);
    expect(write(world, [])).toEqual({ world, response: { ok: false, reason: 'not-in-zone' } });
  });

  test('a bad address is named first, and reads and transfers still reach any robot', () => {
    const world = withRobotAt(80);
    expect(write(world, [1], 0x100).response.reason).toBe('out-of-range');
    for (const type of ['readRobotMemory', 'giveToRobot']) {
      const request = { type, robot: 0, address: 0, count: 1, item: Item.Ram };
      expect(core.applyRequest(world, 0, request).response.ok).toBe(true);
    }
  });

  test('the option is in the hash and in a file of format 2', () => {
    const usual = core.createWorld({ terrain });
    expect(core.hashWorld(strict)).not.toBe(core.hashWorld(usual));
    const files = [usual, strict].map(core.encodeWorld);
    expect(files.map(formatOf)).toEqual([2, 2]);
    expect(files.map((file) => core.decodeWorld(file).world)).toEqual([usual, strict]);
    expect(core.decodeWorld(envelope('BWWD', files[1].subarray(10, -4), 1)).reason).toBe('damaged');
  });

  test('the golden world of format 2 opens', () => {
    const { world } = core.decodeWorld(goldenFile('no-remote-writes-v2.world'));
    expect(world).toEqual(withRobotAt(80));
    expect(core.hashWorld(world)).toBe('c4514743870033fd');
  });

  test('a match keeps it in its replay, and in a fork of that', async () => {
    const [reasons, forkReasons] = [new Set(), new Set()];
    const bots = [driver(reasons), () => {}];
    const match = await core.playMatch({ terrain, bots, cycles: 1500, remoteWrites: false });
    expect([...reasons]).toEqual(['no-such-robot', undefined, 'not-in-zone', 'match-over']);
    const { replay } = core.decodeReplay(core.encodeReplay(match.replay));
    expect(core.verifyReplay(replay).ok).toBe(true);
    const world = core.worldAt(replay, 1300);
    await core.playMatch({ world, bots: [driver(forkReasons), () => {}], cycles: 1600 });
    expect([...forkReasons]).toEqual(['not-in-zone', 'match-over']);
  });
});

test('the option is true or false, and a fork cannot change it', async () => {
  expect(() => core.createWorld({ terrain, remoteWrites: 'no' })).toThrow(/remoteWrites must be/);
  const fork = core.playMatch({ world: strict, bots: [() => {}, () => {}], remoteWrites: true });
  await expect(fork).rejects.toThrow(/remoteWrites must be left out/);
});
