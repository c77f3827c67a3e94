// Limits that take more energy to reach than a computer starts with.
import { Item } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { expect, test } from 'vitest';
import { Stage, wall } from '../stage.ts';

/** Reaches into the state, because mining this much would take minutes. */
function grantEnergy(stage, energy) {
  const world = structuredClone(stage.world);
  world.internal.computers[0].energy = energy;
  stage.world = world;
  return stage;
}

test('energy stops at 65,535', () => {
  const stage = new Stage({ paint: [wall(Material.Metal, 90, 9)] });
  stage.spawn({ parts: [Item.Launch, Item.Missile] }).set({ ACTIVE: 1 });
  expect(grantEnergy(stage, 65_530).run(1000).computer().energy).toBe(65_535);
});

test('a player has 255 ids, which its open orders count against', () => {
  const stage = grantEnergy(new Stage({ timings: { factory: 1 } }), 65_535);
  for (let id = 0; id < 254; id++) stage.order([Item.Robot]).run(97).robot(0, id).set({ ALIVE: 0 });
  const another = () => stage.ask({ type: 'orderItem', item: Item.Robot });
  expect([another(), another()]).toEqual([{ ok: true }, { ok: false, reason: 'no-ids-left' }]);
  expect(stage.run(97).info().lastRobotId).toBe(254);
  expect(stage.ask({ type: 'orderItem', item: Item.Ram }).ok).toBe(true);
});

test('a robot carries 254 sticks', () => {
  const stage = grantEnergy(new Stage({ timings: { factory: 1, transfer: 1 } }), 65_535);
  const robot = stage.spawn();
  const give = () => robot.ask('giveToRobot', { item: Item.Ram });
  for (let sticks = 1; sticks < 254; sticks++) {
    give();
    stage.order([Item.Ram]).run(40);
  }
  expect([robot.now.sticks, give()]).toEqual([254, { ok: false, reason: 'carrying-limit' }]);
  expect(robot.ask('writeRobotMemory', { address: 0, words: new Uint16Array(0xff00) }).ok).toBe(
    true,
  );
});
