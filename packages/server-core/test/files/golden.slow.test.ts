import * as core from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { expect, test } from 'vitest';
import { flatMap } from '../stage.ts';
import { busyMatch, busyWorld, goldenFile, NAMES } from './golden-script.ts';
import { takeApart } from './parts.ts';

const WORLD = goldenFile('busy-v1.world');
const REPLAY = goldenFile('busy-v1.replay');
const FIRST_HASH = '341bd562378621d3';
const LAST_HASH = 'a4b820a328448133';

test('new worlds have their pinned hashes', () => {
  const maps = [flatMap(), generateTerrain({ seed: 1, players: 2 })];
  expect(maps.map((terrain) => core.hashWorld(core.createWorld({ terrain })))).toEqual([
    '80acfb44118e4a7c',
    '1b47e89dfb6621e0',
  ]);
});

test('the golden world opens whole, and is written with the same contents', () => {
  const { world } = core.decodeWorld(WORLD);
  expect(core.hashWorld(world)).toBe(FIRST_HASH);
  expect(world).toEqual(busyWorld());
  expect(takeApart(core.encodeWorld(world))).toEqual(takeApart(WORLD));
});

test('the golden world has a use for every field', () => {
  const { computers, robots, missiles } = core.decodeWorld(WORLD).world.internal;
  const unused = (records) =>
    Object.keys(records[0]).filter((key) =>
      records.every((record) => !(record[key].length ?? record[key])),
    );
  expect([computers, robots, robots.map(({ record }) => record)].flatMap(unused)).toEqual([]);
  expect(robots.some(({ processor }) => processor.wait * processor.remaps.length > 0)).toBe(true);
  expect(missiles.length).toBeGreaterThan(0);
});

test('the golden replay opens, and plays to its pinned hash', () => {
  const { replay } = core.decodeReplay(REPLAY);
  expect(replay).toMatchObject({ names: NAMES, lastCycle: 19_527, hash: LAST_HASH });
  expect(replay.start).toEqual({ ...core.decodeWorld(WORLD).world, cycles: 19_527 });
  const { ok, world } = core.verifyReplay(replay);
  expect([ok, core.hashWorld(world)]).toEqual([true, LAST_HASH]);
});

test('the same match is still recorded with the same contents', async () => {
  expect(takeApart(core.encodeReplay((await busyMatch()).replay))).toEqual(takeApart(REPLAY));
});
