import { Material, type Point } from '@bw/terrain';
import { BUILD_RANGE, ENERGY_PER_PIXEL } from '../rules.ts';
import { NEXT_CYCLE } from '../world/agenda.ts';
import type { Draft } from '../world/draft.ts';
import { directionOf, rayCell, rayX, rayY, traceBeam } from '../world/rays.ts';
import { ARM, type Robot } from '../world/robot.ts';
import { changeGround, MISSILE_MARK } from '../world/scene.ts';
import { keepWorking, workOn } from './counter.ts';

const FOUNDATIONS: readonly number[] = [Material.Metal, Material.Adamantite, Material.Zone];

export function canAffordPixel(robot: Robot): boolean {
  return robot.owner.state.energy >= ENERGY_PER_PIXEL;
}

/** The step at which the beam meets something, or 0. */
export function traceBuildBeam(draft: Draft, robot: Robot): number {
  return traceBeam(draft, robot, BUILD_RANGE, false);
}

/** The pixel that the beam would turn into metal. */
export function buildingSpot(draft: Draft, robot: Robot): Point | undefined {
  const arm = directionOf(draft, robot, ARM);
  const step = traceBuildBeam(draft, robot);
  // At the tip, the step before is the robot itself.
  if (step <= arm.tip || !FOUNDATIONS.includes(rayCell(draft, robot, arm, step) & ~MISSILE_MARK))
    return undefined;
  return { x: rayX(draft, robot, arm, step - 1), y: rayY(robot, arm, step - 1) };
}

/** Lays a pixel of metal against what the beam meets. It is paid for even when it fails. */
export function runBuilder(draft: Draft, robot: Robot): number {
  if (!workOn(robot, 0, draft.rules.timings.build))
    return keepWorking(robot, draft.rules.timings.build);
  if (canAffordPixel(robot)) {
    robot.owner.state.energy -= ENERGY_PER_PIXEL;
    const spot = buildingSpot(draft, robot);
    if (spot) changeGround(draft, spot.x, spot.y, Material.Metal);
  }
  return NEXT_CYCLE;
}
