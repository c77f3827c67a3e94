import { Item } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { expect, test } from 'vitest';
import { LEVEL, Stage, wall } from '../stage.ts';

/** A builder at 80, switched on. */
function building(paint, angle = 0, roll = 40) {
  const stage = new Stage({ paint });
  const robot = stage.spawn({ parts: [Item.Build], roll }).set({ ARM: angle, ACTIVE: 1 });
  return { stage, robot, energy: stage.computer().energy };
}

test('every 42nd cycle it lays a pixel against what it meets, for 1 PE', () => {
  const { stage, energy } = building([wall(Material.Adamantite, 100)]);
  expect(stage.cyclesUntilChange(() => stage.at(99, LEVEL))).toBe(42);
  expect(stage.cyclesUntilChange(() => stage.at(98, LEVEL))).toBe(42);
  expect([stage.metal, stage.computer().energy]).toEqual([2, energy - 2]);
});

test.each([
  ['adamantite at step 42', [wall(Material.Adamantite, 122)], 0, 1],
  ['adamantite at step 43', [wall(Material.Adamantite, 123)], 0, 0],
  ['a zone', [], 180, 1],
  ['a computer', [], 150, 0],
  ['acid before a wall', [wall(Material.Acid, 99), wall(Material.Adamantite, 100)], 0, 0],
  ['the floor at its tip', [], 270, 0],
])('aimed at %s, it is paid either way', (_, paint, angle, built) => {
  const { stage, energy } = building(paint, angle);
  expect([stage.run(42).metal, stage.computer().energy]).toEqual([built, energy - 1]);
});

test('it builds up to its own tip, and never on a robot', () => {
  const { stage } = building([wall(Material.Adamantite, 90)]);
  expect(stage.run(42 * 10).metal).toBe(4);
  expect(stage.at(86, LEVEL)).toBe(Material.Metal);
});

test('a robot in the beam stops it', () => {
  const { stage } = building([wall(Material.Adamantite, 30)], 180, 30);
  stage.robot(0, 0).set({ ACTIVE: 0 });
  stage.spawn();
  stage.robot(0, 0).set({ ACTIVE: 1 });
  expect(stage.run(420).metal).toBe(0);
});

test('a new angle does not restart its counter', () => {
  const { stage, robot } = building([wall(Material.Adamantite, 100)], 90);
  stage.run(41);
  robot.set({ ARM: 0 });
  expect(stage.run(1).at(99, LEVEL)).toBe(Material.Metal);
});

test('with no energy it does nothing, and has no beam', () => {
  const { stage, robot, energy } = building([wall(Material.Adamantite, 100)], 270);
  stage.run(42 * energy);
  robot.set({ ARM: 0 });
  expect([stage.run(420).metal, stage.computer().energy, robot.now.beamStep]).toEqual([0, 0, 0]);
});
