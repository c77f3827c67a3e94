import * as core from '@bw/server-core';
import { createTerrain } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { flatMap } from './stage.ts';

const terrain = flatMap();
const world = core.createWorld({ terrain });
const bots = [() => {}, () => {}];
const { replay } = await core.playMatch({ terrain, bots, cycles: 100 });
const seeker = core.createSeeker(replay);
const info = { type: 'readGameInfo' };
const play = (options) => core.playMatch({ terrain, bots, cycles: 1, ...options });

const NOT_COUNTS = [NaN, 1.5, -1, Infinity, 2 ** 53, '1', null, 1n];
const NOT_STATES = [undefined, null, 7, 'x', [], {}, { internal: {} }];
const NOT_WORLDS = [...NOT_STATES, terrain, replay];
const NOT_REPLAYS = [...NOT_STATES, world, seeker];
const NOT_FUNCTIONS = [null, 7, {}];
const NOT_BYTES = [undefined, 'BWRP', [1], new ArrayBuffer(9), new Uint16Array(9)];

// By function: the argument's name, how it is passed, and the values to refuse.
const CASES = {
  createWorld: [
    ['options', core.createWorld, [undefined, null, [], 3]],
    ['terrain', (bad) => core.createWorld({ terrain: bad }), [...NOT_STATES, world]],
    [
      'terrain.sites.length',
      (bad) => core.createWorld({ terrain: bad }),
      [createTerrain({ width: 64, height: 64 })],
    ],
    ['cycles', (cycles) => core.createWorld({ terrain, cycles }), [...NOT_COUNTS, 0, 42_000_001]],
    ['timings', (timings) => core.createWorld({ terrain, timings }), [null, 5, []]],
    [
      'timings.dig',
      (dig) => core.createWorld({ terrain, timings: { dig } }),
      [...NOT_COUNTS, 0, 65_536],
    ],
    ['the name of a timing', (key) => play({ timings: { [key]: 1 } }), ['digg', '__proto__']],
  ],
  advance: [
    ['world', (bad) => core.advance(bad, 1), NOT_WORLDS],
    ['cycles', (bad) => core.advance(world, bad), [...NOT_COUNTS, undefined]],
    ['options', (bad) => core.advance(world, 1, bad), [null, () => {}]],
    ['onEvent', (onEvent) => core.advance(world, 1, { onEvent }), NOT_FUNCTIONS],
  ],
  applyRequest: [
    ['world', (bad) => core.applyRequest(bad, 0, info), NOT_WORLDS],
    ['race', (bad) => core.applyRequest(world, bad, info), [...NOT_COUNTS, 2]],
  ],
  placeRobot: [
    ['world', (bad) => core.placeRobot(bad, { race: 0 }), NOT_WORLDS],
    ['options', (bad) => core.placeRobot(world, bad), [undefined, null]],
    ['x', (x) => core.placeRobot(world, { race: 0, x }), NOT_COUNTS],
    ['y', (y) => core.placeRobot(world, { race: 0, y }), NOT_COUNTS],
  ],
  robotCpu: [
    ['world', (bad) => core.robotCpu(bad, 0, 0), NOT_WORLDS],
    ['race', (bad) => core.robotCpu(world, bad, 0), [...NOT_COUNTS, 2]],
    ['id', (bad) => core.robotCpu(world, 0, bad), [...NOT_COUNTS, 255]],
  ],
  listRobots: [['world', core.listRobots, NOT_WORLDS]],
  inspectWorld: [['world', core.inspectWorld, NOT_WORLDS]],
  standings: [['world', core.standings, NOT_WORLDS]],
  hashWorld: [['world', core.hashWorld, NOT_WORLDS]],
  encodeWorld: [['world', core.encodeWorld, NOT_WORLDS]],
  decodeWorld: [['bytes', core.decodeWorld, NOT_BYTES]],
  playMatch: [
    ['options', core.playMatch, [undefined, null, []]],
    ['terrain', (bad) => play({ terrain: bad }), NOT_STATES],
    ['world', (bad) => core.playMatch({ world: bad, bots }), NOT_WORLDS.slice(1)],
    ['terrain', (bad) => play({ world, terrain: bad }), [terrain]],
    ['timings', (timings) => core.playMatch({ world, bots, timings }), [{}]],
    ['cycles', (cycles) => core.playMatch({ world, bots, cycles }), [...NOT_COUNTS, 0]],
    ['bots', (bad) => play({ bots: bad }), [undefined, bots[0]]],
    ['bots.length', (bad) => play({ bots: bad }), [[], [...bots, ...bots]]],
    ['bots[1]', (bad) => play({ bots: [bots[0], bad] }), [undefined, 'raider']],
    ['names', (names) => play({ names }), ['ab', null]],
    ['names.length', (names) => play({ names }), [['a']]],
    ['names[0]', (names) => play({ names }), [[1, 'b'], Array(2)]],
    ['onEvent', (onEvent) => play({ onEvent }), NOT_FUNCTIONS],
    ['onRound', (onRound) => play({ onRound }), NOT_FUNCTIONS],
    ['pace', (pace) => play({ pace }), NOT_FUNCTIONS],
    ['signal', (signal) => play({ signal }), [null, true, new AbortController()]],
  ],
  encodeReplay: [['replay', core.encodeReplay, NOT_REPLAYS]],
  decodeReplay: [['bytes', core.decodeReplay, NOT_BYTES]],
  verifyReplay: [
    ['replay', core.verifyReplay, NOT_REPLAYS],
    ['onEvent', (onEvent) => core.verifyReplay(replay, { onEvent }), NOT_FUNCTIONS],
  ],
  worldAt: [
    ['replay', (bad) => core.worldAt(bad, 0), NOT_REPLAYS],
    ['cycle', (bad) => core.worldAt(replay, bad), [...NOT_COUNTS, 101]],
    ['onEvent', (onEvent) => core.worldAt(replay, 0, { onEvent }), NOT_FUNCTIONS],
  ],
  createSeeker: [['replay', core.createSeeker, NOT_REPLAYS]],
  seek: [
    ['seeker', (bad) => core.seek(bad, 0), [...NOT_STATES, replay]],
    ['cycle', (bad) => core.seek(seeker, bad), [...NOT_COUNTS, 101]],
  ],
  seekTowards: [
    ['seeker', (bad) => core.seekTowards(bad, 0, 1), [...NOT_STATES, replay]],
    ['cycle', (bad) => core.seekTowards(seeker, bad, 1), [...NOT_COUNTS, 101]],
    ['limit', (bad) => core.seekTowards(seeker, 0, bad), [...NOT_COUNTS, 0, undefined]],
  ],
  playRound: [
    ['world', (bad) => core.playRound(bad, [info, info]), NOT_WORLDS],
    ['requests', (bad) => core.playRound(world, bad), [undefined, info]],
    ['requests.length', (bad) => core.playRound(world, bad), [[], [info]]],
    ['each of requests', (bad) => core.playRound(world, [info, bad]), [null, 'readGameInfo']],
  ],
  replayRequests: [['replay', core.replayRequests, NOT_REPLAYS]],
  forkCycle: [['cycle', (bad) => core.forkCycle(replay, bad), [...NOT_COUNTS, 101]]],
  resumeBot: [
    ['bot', (bad) => core.resumeBot(bad, { replay, race: 0, cycle: 0 }), NOT_FUNCTIONS],
    ['race', (race) => core.resumeBot(bots[0], { replay, race, cycle: 0 }), [...NOT_COUNTS, 2]],
    ['cycle', (cycle) => core.resumeBot(bots[0], { replay, race: 0, cycle }), [41, 126]],
  ],
  replayNotes: [['replay', (bad) => core.replayNotes(bad), NOT_REPLAYS]],
  locateNote: [['replay', (bad) => core.locateNote(bad, { race: 0 }), NOT_REPLAYS]],
  extendSeeker: [
    ['seeker', (bad) => core.extendSeeker(bad, replay), [...NOT_STATES, replay]],
    ['replay', (bad) => core.extendSeeker(seeker, bad), NOT_REPLAYS],
  ],
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  test.each(cases)('refuses a bad %s by name', async (name, call, values) => {
    for (const value of values) {
      const error = await (async () => call(value))().catch((thrown) => thrown);
      expect([RangeError, TypeError]).toContain(error?.constructor);
      expect(error.message.split(' must be ')[0]).toBe(name);
      expect(error.message).toContain(', got ');
    }
  });
});

test('that is every function of the package', () => {
  const functions = Object.entries(core).filter(([, value]) => typeof value === 'function');
  expect(functions.map(([name]) => name).sort()).toEqual(Object.keys(CASES).sort());
});
