import {
  createWorld,
  decodeReplay,
  decodeWorld,
  encodeReplay,
  encodeWorld,
  placeRobot,
  playMatch,
} from '@bw/server-core';
import { addSite, createTerrain, fillRect, Material } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { numbers } from '../model/saved.ts';
import { goldenFile } from './golden-script.ts';
import { envelope, packed, putTogether, takeApart } from './parts.ts';

const WORLD = goldenFile('busy-v1.world');
const REPLAY = goldenFile('busy-v1.replay');
const ZEROS = packed(Buffer.alloc(40_000_000)).subarray(4);
const bomb = (claim) => Buffer.concat([numbers(claim), ZEROS]);

function withNumber(bytes, offset, value) {
  const copy = Buffer.from(bytes);
  copy.writeInt32LE(value, offset);
  return copy;
}

function expectRefusal(result, reason, message = /./) {
  expect(result).toEqual({ ok: false, reason, message: expect.stringMatching(message) });
}

describe.each([
  ['a saved world', decodeWorld, WORLD, REPLAY],
  ['a replay', decodeReplay, REPLAY, WORLD],
])('%s', (name, decode, file, otherKind) => {
  const parts = takeApart(file);
  const forge = (changes) => decode(putTogether({ ...parts, ...changes }));
  const forgeNumber = (offset, value) => forge({ state: withNumber(parts.state, offset, value) });

  test('is the same when another program packs it from the documented parts', () => {
    expect(forge({})).toEqual({ ...decode(file), ok: true });
  });

  test('keeps no hold on the bytes that it came from', () => {
    const bytes = Buffer.from(file);
    const decoded = decode(bytes);
    bytes.fill(0);
    expect(decoded).toEqual(decode(file));
  });

  test('is told from other files', () => {
    for (const other of [otherKind, Buffer.from('{"json": true}')])
      expectRefusal(decode(other), 'wrong-format', `this is not ${name}`);
  });

  test('cut anywhere, is refused', () => {
    const reasons = Array.from(file, (_, length) => decode(file.subarray(0, length)).reason);
    expect(new Set(reasons)).toEqual(new Set(['truncated']));
  });

  test('with any byte altered, or one added, is refused', () => {
    const altered = Array.from(file, (byte, at) => decode(file.with(at, byte ^ (1 << (at % 8)))));
    expect(altered.filter(({ ok }) => ok)).toEqual([]);
    expectRefusal(altered[100], 'damaged', /altered/);
    expectRefusal(decode(Buffer.concat([file, Buffer.from('\n')])), 'damaged');
  });

  test('of a newer format, map or rules, asks for an upgrade', () => {
    const newer = envelope(file.toString('latin1', 0, 4), file.subarray(10, -4), 3);
    const mapFile = envelope('BWMP', packed(parts.map), 2);
    for (const result of [decode(newer), forge({ mapFile }), forgeNumber(0, 2)])
      expectRefusal(result, 'newer-version', /upgrade/);
  });

  test('that claims too much is refused on its claim', () => {
    expectRefusal(decode(withNumber(file, 6, 2 ** 30)), 'too-large');
    expectRefusal(forge({ packedState: bomb(40_000_000) }), 'too-large');
  });

  test('that unpacks to more than it claims is stopped', () => {
    expectRefusal(forge({ packedState: bomb(1000) }), 'damaged', /more than the 1000 bytes/);
    expectRefusal(forge({ mapFile: envelope('BWMP', bomb(1000)) }), 'damaged', /in its map/);
  });

  test('with a right checksum and impossible contents, names the fault', () => {
    expectRefusal(forgeNumber(4, 40_000), 'damaged', /past the end/);
    expectRefusal(forgeNumber(12, 0), 'damaged', /factory must be from 1 to 65535, and is 0/);
    expectRefusal(forgeNumber(40, 421), 'damaged', /health must be from 0 to 420/);
    expectRefusal(forgeNumber(60, 0), 'damaged', /robot 0 of player 0 was never born/);
    expectRefusal(forgeNumber(76, 2 ** 30), 'damaged', /the number of orders/);
    const filled = parts.map.map((byte, at) => (at > 17 && byte === 0 ? 7 : byte));
    expectRefusal(forge({ map: filled }), 'damaged', /inside something solid/);
  });
});

describe("a replay's own parts", () => {
  const parts = takeApart(REPLAY);
  const forge = (changes) => decodeReplay(putTogether({ ...parts, ...changes }));

  test.each([
    ['a long name', { names: ['a', 'b', 'c'.repeat(201)] }, /201 characters/],
    ['a last cycle past the end', { lastCycle: 1e6 }, /the last cycle/],
    ['a missing round', { log: parts.log.subarray(0, -1) }, /end in the middle/],
    ['an extra round', { log: Buffer.concat([parts.log, Buffer.from([255])]) }, /past its last/],
    ['a player who asks twice', { log: Buffer.from([0, 6, 0, 6]) }, /out of turn/],
    ['a player who is not there', { log: Buffer.from([3, 6]) }, /out of turn/],
    ['an unknown request', { log: Buffer.from([0, 7]) }, /no known kind/],
    ['a huge write', { log: Buffer.from([0, 3, 0, 0, 0, 9, 9, 9, 9]) }, /more words/],
    ['a bomb', { packedLog: bomb(1000) }, /more than the 1000 bytes/],
  ])('%s is refused', (_, changes, message) => {
    expectRefusal(forge(changes), 'damaged', message);
  });

  test('a log that claims too much is refused on its claim', () => {
    expectRefusal(forge({ packedLog: bomb(2 ** 30) }), 'too-large');
  });
});

describe('what cannot be read is never written', () => {
  const terrain = addSite(createTerrain({ width: 400, height: 200 }), { x: 0, y: 0 });
  const withRobots = (count) =>
    Array.from({ length: count }).reduce(
      (world, _, i) =>
        placeRobot(world, {
          race: 0,
          x: 60 + 12 * (i % 27),
          y: 20 + 12 * Math.floor(i / 27),
          sticks: 254,
        }),
      createWorld({ terrain, cycles: 42 }),
    );

  test('too many sticks, in a world or in a replay', async () => {
    const most = withRobots(129);
    expect(decodeWorld(encodeWorld(most)).ok).toBe(true);
    const world = placeRobot(most, { race: 0, sticks: 254 });
    expect(() => encodeWorld(world)).toThrow(/^world cannot be saved: .*more than 32768 sticks/);
    const { replay } = await playMatch({ world, bots: [() => {}] });
    expect(() => encodeReplay(replay)).toThrow(/^replay cannot be saved: .*32768 sticks/);
  });

  test('a world or a replay with a field replaced', () => {
    const buried = fillRect(terrain, { x: 55, y: 15, width: 9, height: 9 }, Material.Metal);
    expect(() => encodeWorld({ ...withRobots(1), terrain: buried })).toThrow(/inside something/);
    const names = ['a', 'b', 'c'.repeat(201)];
    expect(() => encodeReplay({ ...decodeReplay(REPLAY).replay, names })).toThrow(/201 characters/);
  });
});
