import * as core from '@bw/server-core';
import { expect, test } from 'vitest';
import { createDice, scenarioSeeds } from '../scenarios/dice.ts';
import { goldenFile } from './golden-script.ts';
import { putTogether, takeApart } from './parts.ts';

const EDGES = [-1, 0, 0, 1, 1, 2, 3, 4, 7, 41, 99, 109, 254, 383, 1023, 0xffff, 0x3fffffff];

/** Changes that mostly stay plausible, so that they get past the first checks. */
function alter({ int, pick, oneIn }, original) {
  const bytes = Buffer.from(original);
  if (oneIn(20)) return bytes.subarray(0, int(0, bytes.length));
  for (let changes = pick(1, 1, 2, 3); changes > 0; changes--) {
    const at = 2 * int(0, (bytes.length >> 1) - 2);
    if (oneIn(2)) bytes.writeInt32LE(pick(...EDGES), at);
    else bytes[at + pick(0, 0, 1)] += pick(1, -1, int(0, 255));
  }
  return bytes;
}

/** Whatever opens must be as good as any other world. */
function exercise(world) {
  expect(core.decodeWorld(core.encodeWorld(world)).world?.internal).toEqual(world.internal);
  core.inspectWorld(world);
  const later = core.advance(world, 130);
  for (const { race, id } of core.inspectWorld(later).robots) core.robotCpu(later, race, id);
  core.applyRequest(later, 0, { type: 'readGameInfo' });
  core.standings(later);
  core.encodeWorld(later);
  expect(core.hashWorld(core.advance(core.advance(world, 51), 79))).toBe(core.hashWorld(later));
}

function fuzz(file, runs, names, attempt) {
  const parts = takeApart(goldenFile(file));
  const outcomes = scenarioSeeds(runs).map((seed) => {
    const dice = createDice(seed);
    const name = dice.pick(...names);
    try {
      return attempt(putTogether({ ...parts, [name]: alter(dice, parts[name]) }));
    } catch (cause) {
      throw new Error(`seed ${seed}, which altered the ${name}`, { cause });
    }
  });
  expect(outcomes.filter((ok) => ok).length).toBeGreaterThan(runs / 10);
  expect(outcomes.filter((ok) => !ok).length).toBeGreaterThan(runs / 10);
}

test('an altered world with a repaired checksum is refused, or else works', () => {
  fuzz('busy-v1.world', 250, ['state', 'state', 'state', 'state', 'map'], (bytes) => {
    const { ok, world } = core.decodeWorld(bytes);
    if (ok) exercise(world);
    return ok;
  });
});

test('an altered replay with a repaired checksum is refused, or else plays', () => {
  fuzz('busy-v1.replay', 80, ['log', 'log', 'state', 'hashes'], (bytes) => {
    const { ok, replay } = core.decodeReplay(bytes);
    if (!ok) return false;
    core.verifyReplay(replay);
    const early = Math.min(replay.start.cycle + 500, replay.lastCycle);
    exercise(core.seek(core.createSeeker(replay), early).world);
    expect(core.decodeReplay(core.encodeReplay(replay)).replay.internal).toEqual(replay.internal);
    return true;
  });
});
