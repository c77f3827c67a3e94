import { Io } from '@bw/r42-vm';
import { Material, type Rect } from '@bw/terrain';
import { offsetX } from '@bw/terrain/internal';
import { CAMERA_RANGE } from '../rules.ts';
import type { Draft, Pixel, Robot } from '../world/draft.ts';
import { directionOf, traceRay } from '../world/rays.ts';
import { hasMissile, materialOn, robotOn, siteOwner } from '../world/scene.ts';
import { isInBody } from '../world/shapes.ts';

function isPartlyIn(draft: Draft, robot: Robot, zone: Rect): boolean {
  const gap = (offset: number, size: number): number => Math.max(0, -offset, offset - size + 1);
  return isInBody(
    gap(offsetX(zone.x, robot.x, draft.ground.width), zone.width),
    gap(robot.y - zone.y, zone.height),
  );
}

/** A robot sees neither itself, which a ray can reach round a narrow map, nor a zone that it is in. */
function isVisible(draft: Draft, pixel: Pixel, robot: Robot): boolean {
  const other = robotOn(draft, pixel);
  if (other !== undefined) return other !== robot;
  if (hasMissile(draft, pixel) || materialOn(draft, pixel) !== Material.Zone) return true;
  return !isPartlyIn(draft, robot, siteOwner(draft, pixel).zone);
}

/** The first step at which the camera sees anything, or 0. */
export function measureDistance(draft: Draft, robot: Robot): number {
  return traceRay(draft, robot, directionOf(draft, robot, Io.CAMERA), CAMERA_RANGE, isVisible);
}
