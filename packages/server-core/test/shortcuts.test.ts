// Within one call robots rest, counters coast and cameras remember. Each scene here has one event
// that must end such a shortcut. Random scenarios are too crowded to isolate them.
import { advance, Item } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { besieger, LEVEL, Stage, THREE_PLAYERS, wall } from './stage.ts';

const { Build, Hammer, Launch, Missile, Stun } = Item;
const SLEEP = 'nop 65535';
const later = (action) => `nop 100|${action}|${SLEEP}`;

/** Runs the stage in one call, which must give the same world as a call for each cycle. */
function expectNoShortcutShows(stage, cycles) {
  let stepped = stage.world;
  for (let i = 0; i < cycles; i++) stepped = advance(stepped, 1);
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

describe('a robot asleep', () => {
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

test("a computer's death stops its robots on that very cycle, asleep, rolling or digging", () => {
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
