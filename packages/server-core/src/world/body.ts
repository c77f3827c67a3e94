// A robot's pixels in the scene. A move touches only the edges that change.
import { Material, type Point } from '@bw/terrain';
import {
  cellAt,
  cellIndex,
  discOffsets,
  leadingEdge,
  ROBOT_RADIUS_SQUARED,
  wrapX,
} from '@bw/terrain/internal';
import { NOW } from './coasting.ts';
import type { Draft } from './draft.ts';
import type { Robot } from './robot.ts';
import { isBlocked, KEY_SHIFT, materialOf, unsettle } from './scene.ts';

export const BODY: readonly Point[] = discOffsets(ROBOT_RADIUS_SQUARED);

export function isInBody(dx: number, dy: number): boolean {
  return dx * dx + dy * dy <= ROBOT_RADIUS_SQUARED;
}

/** A move of one pixel. Offsets count from the centre before it. */
export interface Move {
  readonly dx: number;
  readonly dy: number;
  /** The lowest first, where the ground most often is. */
  readonly entered: readonly Point[];
  readonly left: readonly Point[];
  /** Where a robot would have to be to gain or lose its support by this move. */
  readonly above: readonly Point[];
}

function pixelsAbove(changed: readonly Point[], dx: number, dy: number): Point[] {
  return changed
    .map(({ x, y }) => ({ x, y: y - 1 }))
    .filter(({ x, y }) => !isInBody(x, y) && !isInBody(x - dx, y - dy));
}

export function planMove(dx: number, dy: number): Move {
  const entered = leadingEdge(ROBOT_RADIUS_SQUARED, dx, dy).reverse();
  const left = BODY.filter(({ x, y }) => !isInBody(x - dx, y - dy));
  return { dx, dy, entered, left, above: pixelsAbove([...entered, ...left], dx, dy) };
}

const ABOVE_BODY = pixelsAbove(BODY, 0, 0);

/** Whether a robot centred on (x, y) has room for a move. */
export function hasRoom(draft: Draft, x: number, y: number, { entered }: Move): boolean {
  for (let i = 0; i < entered.length; i++) {
    if (isBlocked(cellAt(draft.ground, x + entered[i].x, y + entered[i].y))) return false;
  }
  return true;
}

/** Puts the robot's key on pixels, or takes it off, and says how many of them are acid. */
function toggle({ ground }: Draft, { x, y, key }: Robot, offsets: readonly Point[]): number {
  let acid = 0;
  for (let i = 0; i < offsets.length; i++) {
    const index = cellIndex(ground, x + offsets[i].x, y + offsets[i].y);
    ground.cells[index] ^= key << KEY_SHIFT;
    if (materialOf(ground.cells[index]) === Material.Acid) acid++;
  }
  return acid;
}

function unsettleAll(draft: Draft, { x, y }: Robot, offsets: readonly Point[]): void {
  for (let i = 0; i < offsets.length; i++) unsettle(draft, x + offsets[i].x, y + offsets[i].y);
}

export function placeBody(draft: Draft, robot: Robot): void {
  robot.acidPixels = toggle(draft, robot, BODY);
  unsettleAll(draft, robot, ABOVE_BODY);
}

export function removeBody(draft: Draft, robot: Robot): void {
  toggle(draft, robot, BODY);
  unsettleAll(draft, robot, ABOVE_BODY);
}

export function moveBody(draft: Draft, robot: Robot, move: Move): void {
  robot.acidPixels += toggle(draft, robot, move.entered) - toggle(draft, robot, move.left);
  unsettleAll(draft, robot, move.above);
  robot.x = wrapX(robot.x + move.dx, draft.ground.width);
  robot.y += move.dy;
  robot.falling = undefined;
  robot.tipKnown = false;
  robot.toolDue = NOW;
}
