import { Item } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { LEVEL, Stage, wall } from '../stage.ts';

function atTheFace(material = Material.Metal, parts = [Item.Hammer]) {
  const stage = new Stage({ paint: [wall(material, 46), wall(material, 34)] });
  return [stage, stage.spawn({ parts })];
}

test('10 cycles on metal empty the pixel at the tip, for 1 PE', () => {
  const [stage, robot] = atTheFace();
  const { energy } = stage.computer();
  robot.load('move 1, (ACTIVE)');
  expect(stage.cyclesUntilChange(() => stage.at(46, LEVEL))).toBe(10);
  expect([stage.run(500).metal, stage.computer().energy]).toEqual([21, energy + 1]);
});

test('adamantite and computers are proof against it', () => {
  const [stage, robot] = atTheFace(Material.Adamantite);
  robot.load('move 1, (ACTIVE)|nop 500|move 90, (ARM)|nop 500');
  stage.run(1000);
  expect([stage.at(46, LEVEL), stage.computer().health]).toEqual([Material.Adamantite, 420]);
});

test.each([
  ['the target changes', 'move 180, (ARM)|move 0, (ARM)'],
  ['ACTIVE is 0', 'move 0, (ACTIVE)|move 1, (ACTIVE)'],
])('its counter starts again when %s', (_, pause) => {
  const [stage, robot] = atTheFace();
  robot.load(`move 1, (ACTIVE)|nop 8|${pause}|nop 100`);
  expect(stage.cyclesUntilChange(() => stage.metal)).toBe(9 + 1 + 10);
});

test('a robot at the tip, a friend too, loses 1 health in 100 cycles', () => {
  const stage = new Stage();
  const victim = stage.spawn({ roll: 11 });
  stage.spawn({ parts: [Item.Hammer] }).set({ ACTIVE: 1 });
  expect(stage.cyclesUntilChange(() => victim.now.health)).toBe(100);
  expect(stage.events.at(-1)).toEqual({
    ...{ type: 'hit', cycle: stage.world.cycle, target: 'robot', race: 0, id: 0 },
    ...{ x: 51, y: LEVEL, cause: 'hammer', by: 0, byId: 1, damage: 1 },
  });
  stage.run(9600);
  expect([victim.now, stage.standing(0).robotsDestroyed]).toEqual([undefined, 0]);
});

describe('changing tools', () => {
  test('leaves the arm bare for 42 cycles', () => {
    const [stage, robot] = atTheFace(Material.Metal, [Item.Stun, Item.Hammer]);
    robot.set({ ACTIVE: 1 }).load('move OBJ_HAMMER, (TOOL)');
    stage.run(41);
    expect(robot.now.tool).toBe(Item.None);
    stage.run(1);
    expect(robot.now.tool).toBe(Item.Hammer);
    expect(stage.cyclesUntilChange(() => stage.metal)).toBe(10);
  });

  test('a tool that is wanted is mounted when it arrives', () => {
    const [stage, robot] = atTheFace(Material.Metal, []);
    robot.set({ TOOL: Item.Hammer });
    stage.make([Item.Hammer]);
    robot.ask('giveToRobot', { item: Item.Hammer });
    expect(stage.cyclesUntilChange(() => robot.now.tools)).toBe(42);
    expect(stage.cyclesUntilChange(() => robot.now.tool)).toBe(41);
  });

  test.each([Item.None, Item.Stun, Item.Missile, 34, 0xffff])(
    'TOOL = %i leaves it bare',
    (tool) => {
      const [stage, robot] = atTheFace(Material.Metal, [Item.Hammer, Item.Missile]);
      robot.set({ TOOL: tool, ACTIVE: 1 });
      expect([stage.run(200).metal, robot.now.tool]).toEqual([22, Item.None]);
    },
  );
});
