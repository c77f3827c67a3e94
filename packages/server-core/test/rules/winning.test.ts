import { advance, createWorld, Item, standings } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { besieger, flatMap, Stage, THREE_PLAYERS } from '../stage.ts';

const ranks = ({ world }) => standings(world).map(({ race, rank }) => `${rank}: race ${race}`);

/** Takes so much health from the computer above a besieger. */
function drain(robot, points) {
  robot.set({ ACTIVE: 1 }).stage.run(points);
  if (!robot.stage.world.over) robot.set({ ACTIVE: 0 });
}

describe('the match ends', () => {
  test('when its time is up, after 420,000 cycles unless set otherwise', () => {
    const world = createWorld({ terrain: flatMap({ sites: [20] }) });
    expect(advance(world, 419_999).over).toBe(false);
    expect(advance(world, Number.MAX_SAFE_INTEGER)).toMatchObject({ cycle: 420_000, over: true });
    expect(new Stage({ cycles: 5 }).run(9).run(9).world).toMatchObject({ cycle: 5, over: true });
  });

  test('on the cycle when one computer is left', () => {
    const stage = new Stage();
    besieger(stage).set({ ACTIVE: 1 });
    const cycle = stage.world.cycle + 420 * 42;
    expect(stage.run(100_000).world).toMatchObject({ cycle, over: true });
    expect(stage.events.at(-1)).toMatchObject({ type: 'destroyed', target: 'computer', cycle });
    expect(standings(stage.world)[0]).toEqual({
      ...{ race: 0, rank: 1, soleSurvivor: true, computersDestroyed: 1, computerDamage: 420 },
      ...{ robotsDestroyed: 0, robots: 1, robotHealth: 97 },
    });
  });

  test('or none', () => {
    const stage = new Stage();
    for (const robot of [besieger(stage, 0), besieger(stage, 1)]) robot.set({ ACTIVE: 1 });
    expect(ranks(stage.run(100_000))).toEqual(['1: race 0', '1: race 1']);
    expect(stage.standing(1)).toMatchObject({ soleSurvivor: false, computersDestroyed: 1 });
  });
});

describe('each step of the ranking beats the next', () => {
  test('1. being the only computer alive', () => {
    // Race 0 destroys race 1, and then it and race 2 destroy each other. Race 3 looks on.
    const stage = new Stage({ width: 512, sites: [20, 148, 276, 404], timings: { drain: 1 } });
    const first = besieger(stage);
    drain(first, 420);
    first.roll(128);
    const second = stage.spawn({ race: 2, parts: [Item.Stun], roll: 240 }).set({ ARM: 90 });
    second.set({ ACTIVE: 1 });
    drain(first, 420);
    expect(ranks(stage)).toEqual(['1: race 3', '2: race 0', '3: race 2', '4: race 1']);
  });

  test('2. enemy computers destroyed, which the last point earns', () => {
    const stage = new Stage(THREE_PLAYERS);
    drain(besieger(stage), 419);
    drain(stage.spawn({ race: 2, parts: [Item.Stun], roll: -112 }).set({ ARM: 90 }), 50);
    expect(ranks(stage)).toEqual(['1: race 2', '2: race 0', '3: race 1']);
    expect(stage.standing(2)).toMatchObject({ computersDestroyed: 1, computerDamage: 1 });
  });

  function raceOneKillsARobot(stage) {
    stage.spawn({ roll: -60 });
    const parts = [Item.Launch, Item.Missile, Item.Missile];
    stage.spawn({ race: 1, parts }).load('move 1, (ACTIVE)');
    expect(stage.run(1000).standing(1).robotsDestroyed).toBe(1);
  }

  test('3. health taken from enemy computers', () => {
    const stage = new Stage({ timings: { drain: 1 } });
    raceOneKillsARobot(stage);
    drain(besieger(stage), 1);
    expect(ranks(stage)).toEqual(['1: race 0', '2: race 1']);
  });

  test('4. enemy robots destroyed', () => {
    const stage = new Stage();
    raceOneKillsARobot(stage);
    for (const roll of [20, 0]) stage.spawn({ roll });
    expect(ranks(stage)).toEqual(['1: race 1', '2: race 0']);
  });

  const scalded = () => new Stage({ paint: [[Material.Acid, 190, 67, 1, 5]] });

  test('5. working robots', () => {
    const stage = scalded();
    stage.spawn();
    for (const roll of [1, -1]) {
      const robot = stage.spawn({ race: 1, roll: 22 });
      stage.run(42 * 12);
      robot.roll(11 * roll);
    }
    expect(stage.standing(1).robotHealth).toBeLessThan(97);
    expect(ranks(stage)).toEqual(['1: race 1', '2: race 0']);
  });

  test("6. those robots' health", () => {
    const stage = scalded();
    stage.spawn();
    const robot = stage.spawn({ race: 1 });
    expect(ranks(stage)).toEqual(['1: race 0', '1: race 1']);
    robot.roll(22);
    expect(ranks(stage)).toEqual(['1: race 0', '2: race 1']);
  });
});

test('equal players share a rank, and the next one is skipped', () => {
  const stage = new Stage(THREE_PLAYERS);
  for (const race of [2, 1]) stage.spawn({ race });
  expect(ranks(stage)).toEqual(['1: race 1', '1: race 2', '3: race 0']);
});
