import { Material } from '@bw/terrain';
import { HAMMER_HIT_CYCLES } from '../rules.ts';
import { NEXT_CYCLE } from '../world/agenda.ts';
import type { Draft } from '../world/draft.ts';
import { hurtRobot } from '../world/harm.ts';
import { mine } from '../world/mining.ts';
import { tipCell } from '../world/rays.ts';
import type { Robot } from '../world/robot.ts';
import { materialOf, occupantOf } from '../world/scene.ts';
import { idle, keepWorking, workOn } from './counter.ts';

/** Digs the metal at the tip, or wears down the robot there. Gives the delay to its next turn. */
export function runJackhammer(draft: Draft, robot: Robot): number {
  const cell = tipCell(draft, robot);
  if (materialOf(cell) === Material.Metal) {
    const pixelNumber = 1 + robot.tipY * draft.ground.width + robot.tipX;
    if (!workOn(robot, pixelNumber, draft.rules.timings.dig))
      return keepWorking(robot, draft.rules.timings.dig);
    mine(draft, robot.tipX, robot.tipY, robot.owner);
    return idle(robot);
  }
  const victim = occupantOf(draft, cell);
  if (victim === undefined) return idle(robot);
  if (!workOn(robot, -victim.key, HAMMER_HIT_CYCLES)) return keepWorking(robot, HAMMER_HIT_CYCLES);
  hurtRobot(draft, victim, 1, 'hammer', robot.owner);
  return NEXT_CYCLE;
}
