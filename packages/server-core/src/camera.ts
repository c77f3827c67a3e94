import { Material, type Rect } from '@bw/terrain';
import { offsetX } from '@bw/terrain/internal';
import { CAMERA_RANGE } from './rules.ts';
import { isInBody } from './world/body.ts';
import type { Draft } from './world/draft.ts';
import { directionOf, passing, rayCell, rayX, rayY, trace } from './world/rays.ts';
import { CAMERA, type Robot } from './world/robot.ts';
import { siteAt } from './world/scene.ts';

const PASSES = passing([Material.Empty], false);

function overlaps(draft: Draft, robot: Robot, zone: Rect): boolean {
  const gap = (offset: number, size: number): number => Math.max(0, -offset, offset - size + 1);
  return isInBody(
    gap(offsetX(zone.x, robot.x, draft.ground.width), zone.width),
    gap(robot.y - zone.y, zone.height),
  );
}

/** The first step at which the camera sees anything but a zone that the robot overlaps, or 0. */
export function measureDistance(draft: Draft, robot: Robot): number {
  const camera = directionOf(draft, robot, CAMERA);
  let step = camera.tip - 1;
  do {
    step = trace(draft, robot, camera, step + 1, CAMERA_RANGE, PASSES);
  } while (
    step !== 0 &&
    rayCell(draft, robot, camera, step) === Material.Zone &&
    overlaps(
      draft,
      robot,
      siteAt(draft, rayX(draft, robot, camera, step), rayY(robot, camera, step)).zone,
    )
  );
  return step;
}
