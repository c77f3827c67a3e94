// A robot's pixels in the scene. A move touches only the edges that change.

import { Material, type Point } from '@bw/terrain';
import {
  discOffsets,
  findCells,
  leadingEdge,
  makeStencil,
  ROBOT_RADIUS,
  ROBOT_RADIUS_SQUARED,
  type Stencil,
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
  /** Those entered, those left, then `PROBES`. */
  readonly touched: Stencil;
  readonly changedCount: number;
}

/** Any robot that touches this one, before a move or after it, covers one of these pixels. */
const PROBES: readonly Point[] = [-1, 1].flatMap((side) => [
  { x: 12 * side, y: 0 },
  { x: 0, y: 12 * side },
  { x: 9 * side, y: 9 },
  { x: 9 * side, y: -9 },
]);

function plan(dx: number, dy: number, entered: readonly Point[], left: readonly Point[]): Move {
  const changed = [...entered, ...left];
  return {
    dx,
    dy,
    entered: makeStencil(entered),
    touched: makeStencil([...changed, ...PROBES]),
    changedCount: changed.length,
  };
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
  const { ground, indices } = draft;
  findCells(ground, x, y, entered, indices);
  const { cells } = ground;
  for (let i = 0; i < entered.points.length; i++) {
    if (!isOpen(cells[indices[i]])) return indices[i];
  }
  return 0;
}

export function isObstacle(draft: Draft, index: number): boolean {
  return !isOpen(draft.ground.cells[index]);
}

export function moveBody(draft: Draft, robot: Robot, move: Move): void {
  const { ground, indices } = draft;
  const { entered, touched, changedCount } = move;
  findCells(ground, robot.x, robot.y, touched, indices);
  const { cells } = ground;
  const mark = robot.key << KEY_SHIFT;
  for (let i = 0; i < changedCount; i++) {
    const cell = cells[indices[i]];
    cells[indices[i]] = cell ^ mark;
    if (materialOf(cell) === Material.Acid) robot.acidPixels += i < entered.points.length ? 1 : -1;
  }
  for (let i = changedCount; i < touched.points.length; i++) {
    const neighbour = occupantOf(draft, cells[indices[i]]);
    if (neighbour) stopCoasting(draft, neighbour);
  }
  noteChange(draft, robot.x, robot.y, ROBOT_RADIUS + 1);
  robot.x = wrapX(robot.x + move.dx, ground.width);
  robot.y += move.dy;
  robot.falling = undefined;
  robot.blockedWay = 0;
  robot.tipIndex = 0;
  summonTool(draft, robot);
}
