import { Material, type Rect } from '@bw/terrain';
import { cellAt, firstFilledStep, offsetX, travel } from '@bw/terrain/internal';
import { CAMERA_RANGE } from './rules.ts';
import { isInBody } from './world/body.ts';
import { isUnchangedSince } from './world/changes.ts';
import type { Draft } from './world/draft.ts';
import { directionOf, rayX, rayY } from './world/rays.ts';
import { CAMERA, type Robot } from './world/robot.ts';
import { keyOf, siteAt } from './world/scene.ts';

function overlaps(draft: Draft, robot: Robot, zone: Rect): boolean {
  const gap = (offset: number, size: number): number => Math.max(0, -offset, offset - size + 1);
  return isInBody(
    gap(offsetX(zone.x, robot.x, draft.ground.width), zone.width),
    gap(robot.y - zone.y, zone.height),
  );
}

/** A zone that the robot overlaps, or the robot itself, which a ray can reach round a narrow map. */
function isIgnored(draft: Draft, robot: Robot, x: number, y: number): boolean {
  const cell = cellAt(draft.ground, x, y);
  return cell === Material.Zone
    ? overlaps(draft, robot, siteAt(draft, x, y).zone)
    : keyOf(cell) === robot.key;
}

function look(draft: Draft, robot: Robot): void {
  const camera = directionOf(draft, robot, CAMERA);
  let step = camera.tip - 1;
  do {
    step = firstFilledStep(
      draft.ground,
      robot,
      camera.strideX,
      camera.strideY,
      step + 1,
      CAMERA_RANGE,
    );
  } while (
    step !== 0 &&
    isIgnored(draft, robot, rayX(draft, robot, camera, step), rayY(robot, camera, step))
  );
  robot.distance = step;
  robot.lookedAt = draft.executedTo;
  robot.sightX = robot.x + travel(camera.strideX, step || CAMERA_RANGE);
  robot.sightY = rayY(robot, camera, step || CAMERA_RANGE);
}

/** The first step at which the camera sees anything, or 0. */
export function measureDistance(draft: Draft, robot: Robot): number {
  const { lookedAt, x, y, sightX, sightY } = robot;
  if (lookedAt < 0 || !isUnchangedSince(draft, lookedAt, x, y, sightX, sightY)) look(draft, robot);
  return robot.distance;
}
