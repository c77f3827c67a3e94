import { BOT_PROGRAMS } from '@bw/bots';
import { link } from '@bw/r42-asm';
import { advance, createWorld, Item, listRobots, placeRobot } from '@bw/server-core';
import { expect, it } from 'vitest';
import { FLOOR, objectOf, plain } from './matches.ts';

it.each([-2, -1, 0, 1, 2])('has a trooper outrun a missile fired %i° off level', (tilt) => {
  const gunner = objectOf(`
        move OBJ_LAUNCH, (TOOL)
        move ${180 + tilt}, (ARM)
        move 1, (ACTIVE)
halt:   jnz 1, halt`);
  // Its first instruction holds its fire, and its watch with it.
  const trooper = link(BOT_PROGRAMS['trooper.s'], 0);
  const hitsOn = (program) => {
    const target = { race: 0, x: 150, y: FLOOR - 6, tools: [Item.Launch], missiles: 1, program };
    const enemy = { ...target, race: 1, x: 250, program: link(gunner, 0) };
    const world = [target, enemy].reduce(
      (it, robot) => placeRobot(it, robot),
      createWorld({ terrain: plain(20, 400) }),
    );
    return 97 - listRobots(advance(world, 1300)).find(({ race }) => race === 0).health;
  };
  expect(hitsOn(trooper.with(1, 0))).toBe(0);
  expect(hitsOn([0])).toBeGreaterThan(50);
});
