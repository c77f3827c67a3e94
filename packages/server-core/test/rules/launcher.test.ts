import { Item } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { expect, test } from 'vitest';
import { LEVEL, Stage, wall } from '../stage.ts';

const gunnerOn = (stage, { missiles = 1, ...rest } = {}) =>
  stage.spawn({ parts: [Item.Launch, ...Array(missiles).fill(Item.Missile)], ...rest });

/** The pixels of a robot that a blast covers, when their centres are level and this far apart. */
function covered(apart) {
  const side = Array.from({ length: 11 }, (_, i) => i - 5);
  return side
    .flatMap((x) => side.map((y) => [x, y]))
    .filter(([x, y]) => x * x + y * y <= 30 && (x + apart) ** 2 + y * y <= 72).length;
}

test('it fires from the tip and clears ACTIVE', () => {
  const stage = new Stage();
  const robot = gunnerOn(stage).load('move 1, (ACTIVE)');
  expect(stage.run(1).missiles).toEqual([{ race: 0, id: 0, angle: 0, x: 46, y: LEVEL }]);
  expect(robot.now).toMatchObject({ active: false, missiles: 0 });
});

test('with no missile aboard, ACTIVE stays set', () => {
  const stage = new Stage();
  const robot = gunnerOn(stage, { missiles: 0 }).set({ ACTIVE: 1 });
  expect([stage.run(100).missiles, robot.now.active]).toEqual([[], true]);
});

test('launches are 42 cycles apart', () => {
  const stage = new Stage();
  const robot = gunnerOn(stage, { missiles: 2 }).load('move 1, (ACTIVE)');
  stage.run(1);
  expect(stage.cyclesUntilChange(() => robot.now.missiles)).toBe(42);
});

test('a missile takes a step in 10 cycles along its ray, outlives its robot, and ends at 100', () => {
  const stage = new Stage();
  gunnerOn(stage).load('move 1, (ACTIVE)|move 90, (ARM)|move 0, (ALIVE)');
  const launched = stage.world.cycle;
  const launch = { id: 0, x: 40, y: LEVEL, angle: 0 };
  expect(stage.run(9).missiles).toMatchObject([{ x: 46 }]);
  expect(stage.run(1).missiles).toMatchObject([{ x: 47, y: LEVEL }]);
  expect(stage.run(2000).eventsOf('blast')).toEqual([
    { type: 'blast', cycle: launched + 940, race: 0, id: 0, x: 140, y: LEVEL, launch },
  ]);
});

test.each([Material.Metal, Material.Adamantite, Material.Acid])(
  'it explodes on material %i',
  (material) => {
    const stage = new Stage({ paint: [wall(material, 90)] });
    gunnerOn(stage).set({ ACTIVE: 1 });
    expect(stage.run(1000).eventsOf('blast')).toMatchObject([{ x: 90 }]);
  },
);

test('it passes zones, missiles, and its own robot on a narrow map', () => {
  const stage = new Stage({ width: 64, sites: [20] });
  gunnerOn(stage, { missiles: 2 }).load('move 1, (ACTIVE)|add (ARM), 180, (ARM)|nop 40');
  expect(stage.run(1000).eventsOf('blast')).toMatchObject([{ x: 12 }, { x: 4 }]);
});

test('a blast turns the metal of 225 pixels into energy, and nothing shields from it', () => {
  const stage = new Stage({
    paint: [
      [Material.Metal, 81, 50, 20, 30],
      [Material.Empty, 81, LEVEL, 9, 1],
      [Material.Adamantite, 92, 50, 1, 30],
    ],
  });
  gunnerOn(stage).set({ ACTIVE: 1 });
  const [metal, { energy }] = [stage.metal, stage.computer()];
  const mined = 225 - 8 - 17;
  expect([stage.run(1000).metal, stage.computer().energy]).toEqual([metal - mined, energy + mined]);
  expect([92, 98, 99].map((x) => stage.at(x, LEVEL))).toEqual([8, 0, 7]);
});

test('each robot loses 1 health for each pixel covered, the gunner too', () => {
  const stage = new Stage();
  const victim = stage.spawn({ roll: 14 });
  const gunner = gunnerOn(stage).set({ ACTIVE: 1 });
  stage.run(30);
  expect([victim.now.health, gunner.now.health]).toEqual([97 - covered(5), 97 - covered(9)]);
});

test('a robot that rolls into a missile sets it off at once', () => {
  const stage = new Stage();
  const victim = stage.spawn({ roll: 12 });
  const gunner = gunnerOn(stage);
  victim.set({ SPEED: -42 });
  stage.run(7);
  gunner.set({ ACTIVE: 1 });
  expect(stage.cyclesUntilChange(() => stage.eventsOf('blast'))).toBe(3);
});

test('a computer stops a missile, and is not hurt', () => {
  const stage = new Stage();
  gunnerOn(stage, { roll: 80 }).set({ ARM: 30, ACTIVE: 1 });
  expect(stage.run(1000).eventsOf('blast')).toMatchObject([{ x: 148 }]);
  expect([stage.computer(1).health, stage.at(148, 51)]).toEqual([420, Material.Computer]);
});

test('only the points really removed count, and the last one earns the kill', () => {
  const stage = new Stage();
  stage.spawn({ race: 1, roll: -60 });
  gunnerOn(stage, { missiles: 2 }).load('move 1, (ACTIVE)');
  expect(stage.run(1000).eventsOf('hit')).toMatchObject([
    { damage: covered(5) },
    { damage: 97 - covered(5) },
  ]);
  expect(stage.events.at(-1)).toMatchObject({ type: 'destroyed', cause: 'blast', by: 0, race: 1 });
  expect(stage.standing(0).robotsDestroyed).toBe(1);
});
