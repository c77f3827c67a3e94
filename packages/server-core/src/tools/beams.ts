import { Item } from '@bw/r42-vm';
import { BUILD_RANGE, STUN_RANGE } from '../rules.ts';
import type { Draft } from '../world/draft.ts';
import { directionOf, rayX, rayY } from '../world/rays.ts';
import { ACTIVE, ARM, control, isRunning, type Robot } from '../world/robot.ts';
import { mountedTool } from './arm.ts';
import { canAffordPixel, traceBuildBeam } from './builder.ts';
import { traceStunRay } from './stun-ray.ts';

/** Whether a stun ray or a builder's beam comes out of the arm at this moment. */
export function isBeaming(draft: Draft, robot: Robot): boolean {
  const tool = mountedTool(robot);
  const powered = tool === Item.Stun || (tool === Item.Build && canAffordPixel(robot));
  return powered && isRunning(robot) && control(draft, robot, ACTIVE) !== 0;
}

/** The last step of the beam: the one before what stops it, or else its full range. */
export function beamEnd(draft: Draft, robot: Robot): number {
  const stuns = robot.tool === Item.Stun;
  const stop = stuns ? traceStunRay(draft, robot) : traceBuildBeam(draft, robot);
  if (stop > 0) return stop - 1;
  return stuns ? STUN_RANGE : BUILD_RANGE;
}

export function beamCovers(draft: Draft, robot: Robot, x: number, y: number): boolean {
  const arm = directionOf(draft, robot, ARM);
  for (let step = beamEnd(draft, robot); step >= arm.tip; step--) {
    if (rayY(robot, arm, step) === y && rayX(draft, robot, arm, step) === x) return true;
  }
  return false;
}
