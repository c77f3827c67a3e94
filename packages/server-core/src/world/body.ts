// A robot's pixels in the scene. A move touches only the edges that change.

import { Material, type Point } from '@bw/terrain';
import {
  discOffsets,
  leadingEdge,
  makeStencil,
  offsetsAt,
  peekIndex,
  ROBOT_RADIUS,
  ROBOT_RADIUS_SQUARED,
  type Stencil,
  spotIndex,
  spotOf,
  type TerrainDraft,
  wrapX,
} from '@bw/terrain/internal';
import { noteChange } from './changes.ts';
import { stopCoasting, summonTool } from './coasting.ts';
import type { Draft } from './draft.ts';
import type { Robot } from './robot.ts';
import { isOpen, KEY_SHIFT, materialOf, occupantOf } from './scene.ts';

export const BODY: readonly Point[] = discOffsets(ROBOT_RADIUS_SQUARED);

export function isInBody(dx: number, dy: number): boolean {
  return dx * dx + dy * dy <= ROBOT_RADIUS_SQUARED;
}

/** The pixels that a change of place touches, as offsets from the centre before it. */
export interface Move {
  readonly dx: number;
  readonly dy: number;
  /** The highest first: diggers work from the floor up, so an obstacle found there lasts longest. */
  readonly entered: Stencil;
  readonly left: Stencil;
}

/** Any robot that touches this one, before a move or after it, covers one of these pixels. */
export const PROBES: Stencil = makeStencil(
  [-1, 1].flatMap((side) => [
    { x: 12 * side, y: 0 },
    { x: 0, y: 12 * side },
    { x: 9 * side, y: 9 },
    { x: 9 * side, y: -9 },
  ]),
);

function plan(dx: number, dy: number, entered: readonly Point[], left: readonly Point[]): Move {
  return { dx, dy, entered: makeStencil(entered), left: makeStencil(left) };
}

/** A move of one pixel, which may be diagonal. */
export function planMove(dx: number, dy: number): Move {
  const entered = leadingEdge(ROBOT_RADIUS_SQUARED, dx, dy);
  return plan(
    dx,
    dy,
    entered,
    BODY.filter(({ x, y }) => !isInBody(x - dx, y - dy)),
  );
}

export const APPEAR: Move = plan(0, 0, BODY, []);
export const VANISH: Move = plan(0, 0, [], BODY);

/** The index of a cell that stops a robot centred on (x, y) from making a move, or 0. */
export function findObstacle(draft: Draft, x: number, y: number, { entered }: Move): number {
  const { ground } = draft;
  const offsets = offsetsAt(entered, x, ground.width);
  const centre = spotOf(x, y);
  for (let i = 0; ; ) {
    const { starts, cells } = ground;
    while (isOpen(cells[peekIndex(starts, (centre + offsets[i]) | 0)])) {
      if (++i === offsets.length) return 0;
    }
    const index = spotIndex(ground, centre + offsets[i]);
    if (isObstacle(draft, index)) return index;
  }
}

export function isObstacle(draft: Draft, index: number): boolean {
  return !isOpen(draft.ground.cells[index]);
}

/** Puts a robot's key on some pixels round it, or takes it off. Says how many of them are acid. */
function toggleKey({ starts, cells, width }: TerrainDraft, robot: Robot, pixels: Stencil): number {
  const offsets = offsetsAt(pixels, robot.x, width);
  const centre = spotOf(robot.x, robot.y);
  const mark = robot.key << KEY_SHIFT;
  let acid = 0;
  for (let i = 0; i < offsets.length; i++) {
    const index = peekIndex(starts, (centre + offsets[i]) | 0);
    const cell = cells[index];
    cells[index] = cell ^ mark;
    acid = (acid + (materialOf(cell) === Material.Acid ? 1 : 0)) | 0;
  }
  return acid;
}

/** A tile that is still packed has no robot on it, so peeking is enough. */
function nudgeNeighbours(draft: Draft, robot: Robot): void {
  const { starts, cells, width } = draft.ground;
  const offsets = offsetsAt(PROBES, robot.x, width);
  const centre = spotOf(robot.x, robot.y);
  for (let i = 0; i < offsets.length; i++) {
    const neighbour = occupantOf(draft, cells[peekIndex(starts, (centre + offsets[i]) | 0)]);
    if (neighbour) stopCoasting(draft, neighbour);
  }
}

/** Only after `findObstacle` has found none, which leaves the tiles on the way unpacked. */
export function moveBody(draft: Draft, robot: Robot, move: Move): void {
  const { ground } = draft;
  robot.acidPixels += toggleKey(ground, robot, move.entered) - toggleKey(ground, robot, move.left);
  nudgeNeighbours(draft, robot);
  noteChange(draft, robot.x, robot.y, ROBOT_RADIUS + 1);
  robot.x = wrapX(robot.x + move.dx, ground.width);
  robot.y += move.dy;
  robot.falling = undefined;
  robot.blockedWay = 0;
  robot.tipIndex = 0;
  summonTool(draft, robot);
}

export function placeBody(draft: Draft, robot: Robot): void {
  findObstacle(draft, robot.x, robot.y, APPEAR);
  moveBody(draft, robot, APPEAR);
}
