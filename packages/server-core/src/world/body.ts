// Where a robot can go, and moving it.
import type { Point } from '@bw/terrain';
import { offsetX, ROBOT_RADIUS, rectContains, wrapX } from '@bw/terrain/internal';
import { cached } from '../shortcuts/caches.ts';
import { findObstacle, isBlocked, isSupported, occupantOf } from '../shortcuts/cells.ts';
import { noticeMove } from '../shortcuts/notices.ts';
import { MOTORS, wake } from '../shortcuts/schedule.ts';
import type { Draft, Pixel, Robot } from './draft.ts';
import { pixelAt } from './scene.ts';
import { APPEAR, BODY, isInBody, type Move } from './shapes.ts';

export function hasRoom(draft: Draft, robot: Robot, move: Move): boolean {
  return !isBlocked(cached(draft), cached(robot), move);
}

/** Whether it has room to go one pixel down. */
export function isFalling(draft: Draft, robot: Robot): boolean {
  return !isSupported(cached(draft), cached(robot));
}

export function hasRoomForRobot(draft: Draft, { x, y }: Point): boolean {
  const obstacle = findObstacle(draft.ground, x, y, APPEAR.entered);
  if (obstacle === 0) return true;
  const robot = occupantOf(cached(draft), draft.ground.cells[obstacle]);
  if (robot) robot.blocksBirth = true;
  return false;
}

/** Only after one of the questions above has found room. */
export function moveBody(draft: Draft, robot: Robot, move: Move): void {
  noticeMove(cached(draft), cached(robot), move);
  cached(robot).x = wrapX(robot.x + move.dx, draft.ground.width);
  cached(robot).y += move.dy;
}

export function holdMotor(draft: Draft, robot: Robot, held: boolean): void {
  if (held !== robot.held) wake(cached(draft), MOTORS, cached(robot));
  cached(robot).held = held;
}

/** The pixels of a robot with this centre. */
export function bodyPixels(draft: Draft, centre: Point): Pixel[] {
  return BODY.map(({ x, y }) => pixelAt(draft, centre.x + x, centre.y + y));
}

/** Whether a robot has a pixel in common with one that would have this centre. */
export function overlaps(draft: Draft, robot: Robot, centre: Point): boolean {
  const dx = offsetX(robot.x, centre.x, draft.ground.width);
  const dy = centre.y - robot.y;
  const isNear = Math.max(Math.abs(dx), Math.abs(dy)) <= 2 * ROBOT_RADIUS;
  return isNear && BODY.some(({ x, y }) => isInBody(x + dx, y + dy));
}

export function pixelsInAcid(robot: Robot): number {
  return cached(robot).acidPixels;
}

export function isInOwnZone(draft: Draft, robot: Robot): boolean {
  return rectContains(robot.owner.zone, robot.x, robot.y, draft.ground.width);
}
