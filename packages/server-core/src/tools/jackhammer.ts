import { Material } from '@bw/terrain';
import { HAMMER_HIT_CYCLES } from '../rules.ts';
import type { Draft } from '../world/draft.ts';
import { hurtRobot } from '../world/harm.ts';
import { mine } from '../world/mining.ts';
import { tipCell } from '../world/rays.ts';
import type { Robot } from '../world/robot.ts';
import { materialOf, occupantOf } from '../world/scene.ts';
import { idle, workSteadilyOn } from './counter.ts';

/** Digs the metal at the tip, or wears down the robot there. */
export function runJackhammer(draft: Draft, robot: Robot): void {
  const cell = tipCell(draft, robot);
  if (materialOf(cell) === Material.Metal) {
    const pixelNumber = 1 + robot.tipY * draft.ground.width + robot.tipX;
    if (workSteadilyOn(robot, pixelNumber, draft.timings.dig))
      mine(draft, robot.tipX, robot.tipY, robot.owner);
    return;
  }
  const victim = occupantOf(draft, cell);
  if (victim === undefined) idle(robot);
  else if (workSteadilyOn(robot, -victim.key, HAMMER_HIT_CYCLES))
    hurtRobot(draft, victim, 1, 'hammer', robot.owner);
}
