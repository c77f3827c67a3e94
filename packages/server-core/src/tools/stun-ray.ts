import { Material } from '@bw/terrain';
import { STUN_RANGE } from '../rules.ts';
import type { Draft } from '../world/draft.ts';
import { hurtComputer } from '../world/harm.ts';
import { directionOf, rayCell, rayX, rayY, traceBeam } from '../world/rays.ts';
import { ARM, type Robot } from '../world/robot.ts';
import { materialOf, occupantOf, siteAt } from '../world/scene.ts';
import { restartWork, workOn } from './counter.ts';

/** The step at which the ray meets something, or 0. */
export function traceStunRay(draft: Draft, robot: Robot): number {
  return traceBeam(draft, robot, STUN_RANGE, true);
}

/** Paralyses the robot that it meets for the next cycle, or drains an enemy computer. */
export function runStunRay(draft: Draft, robot: Robot): void {
  const arm = directionOf(draft, robot, ARM);
  const step = traceStunRay(draft, robot);
  const cell = step === 0 ? Material.Empty : rayCell(draft, robot, arm, step);
  const victim = occupantOf(draft, cell);
  if (victim !== undefined) {
    victim.stunned = true;
    draft.eventful = true;
  }
  const computer =
    materialOf(cell) === Material.Computer
      ? siteAt(draft, rayX(draft, robot, arm, step), rayY(robot, arm, step))
      : undefined;
  if (computer === undefined || computer === robot.owner) restartWork(robot);
  else if (workOn(robot, 1 + computer.race, draft.rules.timings.drain))
    hurtComputer(draft, computer, robot.owner);
}
