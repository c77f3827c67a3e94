import { createWorld, Item, placeRobot } from '@bw/server-core';
import { program } from '../programs.ts';
import { crowdedMap, shortTimings } from './maps.ts';
import { anyAngle, anyProgram } from './robot-programs.ts';

const TOOLS = [Item.Hammer, Item.Hammer, Item.Hammer, Item.Build, Item.Stun, Item.Launch];
const SENSORS = ['TOUCH', 'TOUCH', 'TOUCH', 'DISTANCE', 'TOUCH_ID', 'TOUCH_VPLA', 'Y', 'HEALTH'];

/** A loop that comes back to the same memory while its readings do, and counts each change in them. */
function steadyProgram(dice, tool) {
  const { int, pick, times } = dice;
  const step = () =>
    pick(
      `move ${anyAngle(dice)}, (${pick('ARM', 'ARM', 'CAMERA')})`,
      `move ${pick(0, 1, 1)}, (ACTIVE)`,
      `add (${pick(...SENSORS, 'MISSILES', 'TURNS')}), (sum), (sum)`,
      `add (${pick(...SENSORS)}), (sum), (sum)`,
      `nop ${int(1, 12)}`,
    );
  return program(`move ${tool}, (TOOL)|move ${pick(0, 0, 42, -42, 1, -3)}, (SPEED)
    move ${anyAngle(dice)}, (ARM)|move ${pick(0, 1)}, (ACTIVE)
    lap: move (sum), (was)|move 0, (sum)|${times(1, 9, step).join('|')}
    sub (sum), (was), (was)|jnz (was), changed|jnz 1, lap
    changed: add (sum), (changes), (changes)|jnz 1, lap
    sum: .word 0|was: .word 0|changes: .word 0`);
}

/** A world of robots in steady loops, with a few restless ones to disturb them. */
export function looperWorld(dice) {
  const { int, pick, oneIn } = dice;
  const terrain = crowdedMap(dice);
  let world = createWorld({ terrain, timings: shortTimings(dice) });
  for (let tries = int(4, 14); tries > 0; tries--) {
    const tool = pick(...TOOLS);
    const [x, y] = [int(0, terrain.width - 1), pick(...terrain.sites).y + 47];
    const words = oneIn(4) ? anyProgram(dice, [tool, tool]) : steadyProgram(dice, tool);
    const robot = { race: int(0, world.players - 1), x, y, tools: [tool], missiles: int(0, 3) };
    try {
      world = placeRobot(world, { ...robot, program: words });
    } catch (error) {
      if (!/x and y must be clear/.test(error.message)) throw error;
    }
  }
  return world;
}
