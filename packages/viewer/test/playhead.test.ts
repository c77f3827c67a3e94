import { hashWorld, playMatch, type Replay, Rules, worldAt } from '@bw/server-core';
import { expect, test } from 'vitest';
import {
  createPlayhead,
  extend,
  goTo,
  isAtEnd,
  isBusy,
  isSeeking,
  keepUp,
  type Playhead,
  pause,
  play,
  tick,
} from '../src/player/model/playhead.ts';
import { gunner, record, stunner, terrain } from './scene.ts';

const { replay, events } = await record([gunner, stunner], 42_000);

/** A clock on which each look takes this long, so that no test depends on the machine. */
function clock(stepMs: number) {
  let time = 0;
  return () => (time += stepMs);
}

function settle(head: Playhead, now = clock(0)) {
  while (isBusy(head)) tick(head, 16, now);
}

test('it plays at its speed, and stops at the end', () => {
  const head = createPlayhead(replay);
  head.speed = 2;
  play(head);
  for (let frame = 0; frame < 10; frame++) tick(head, 100, clock(0));
  expect(head.world.cycle).toBe(2 * Rules.CyclesPerSecond);
  head.speed = 256;
  settle(head);
  expect([hashWorld(head.world), isAtEnd(head)]).toEqual([replay.hash, true]);
  play(head);
  expect(head.target).toBe(0);
});

test('it reads ahead for the events without moving', () => {
  const head = createPlayhead(replay);
  settle(head);
  expect([head.world.cycle, head.scout.events]).toEqual([0, events]);
});

test('jumps either way give the true worlds, and stay in the replay', () => {
  const head = createPlayhead(replay);
  for (const [asked, cycle] of [
    [30_001, 30_001],
    [3100, 3100],
    [3099, 3099],
    [1e9, 42_000],
    [-5, 0],
  ]) {
    goTo(head, asked);
    settle(head, clock(3));
    expect(hashWorld(head.world)).toBe(hashWorld(worldAt(replay, cycle)));
  }
});

test('on a long match, no frame plays more than a hop once its time is spent', async () => {
  const leaves = async () => {};
  const long = (await playMatch({ terrain, bots: [leaves, leaves], cycles: 1_680_000 })).replay;
  const head = createPlayhead(long);
  const slow = clock(50);
  goTo(head, long.lastCycle);
  tick(head, 16, slow);
  expect(head.scout.reached).toBe(840);
  settle(head, clock(1));
  head.hop = 840;

  // Kept states are 4,242 cycles apart here, so a jump back needs hops too.
  goTo(head, 100 * 4242 - 1);
  let frames = 0;
  for (; isSeeking(head); frames++) tick(head, 16, slow);
  expect(frames).toBe(Math.ceil(4241 / 840));
  expect(head.world.cycle).toBe(100 * 4242 - 1);
});

test('a live match is kept up with, waited for, and left behind on a pause', async () => {
  const pieces: Replay[] = [];
  const match = await playMatch({
    ...{ terrain, bots: [gunner, stunner], cycles: 12_600 },
    onRound: (progress) => progress.cycle % 4200 === 0 && pieces.push(progress.replay()),
  });
  const head = Object.assign(createPlayhead(pieces[0]), { live: true });
  const run = (frames: number) => Array.from({ length: frames }, () => tick(head, 100, clock(0)));
  keepUp(head);
  run(1);
  expect([head.world.cycle, head.playing, isAtEnd(head)]).toEqual([4200, true, false]);
  extend(head, pieces[1], true);
  run(40);
  expect(head.world.cycle).toBe(8400);
  pause(head);
  extend(head, match.replay, false);
  run(5);
  expect([head.world.cycle, head.keepingUp]).toEqual([8400, false]);
});

test('a replay that claims to go on after its match is over still ends', () => {
  const head = createPlayhead({ ...replay, start: { ...replay.start, cycles: 4200 } });
  head.speed = 256;
  play(head);
  settle(head);
  expect([head.world.cycle, isAtEnd(head)]).toEqual([4200, true]);
});
