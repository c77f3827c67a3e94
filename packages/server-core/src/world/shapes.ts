// The pixels of a robot, and those that each of its moves changes.
import type { Point } from '@bw/terrain';
import { discOffsets, makeStencil, type Stencil } from '@bw/terrain/internal';
import { ROBOT_RADIUS_SQUARED } from '../rules.ts';

export const BODY: readonly Point[] = discOffsets(ROBOT_RADIUS_SQUARED);

export function isInBody(dx: number, dy: number): boolean {
  return dx * dx + dy * dy <= ROBOT_RADIUS_SQUARED;
}

/** The pixels that a change of place touches, as offsets from the centre before it. */
export interface Move {
  readonly dx: number;
  readonly dy: number;
  readonly entered: Stencil;
  readonly left: Stencil;
}

function makeMove(dx: number, dy: number, entered: readonly Point[], left: readonly Point[]): Move {
  return { dx, dy, entered: makeStencil(entered), left: makeStencil(left) };
}

export function moveBy(dx: number, dy: number): Move {
  const entered = BODY.map(({ x, y }) => ({ x: x + dx, y: y + dy })).filter(
    ({ x, y }) => !isInBody(x, y),
  );
  // The likeliest obstacle is tried first: the floor, or else the highest, which diggers take last.
  if (dy > 0) entered.reverse();
  return makeMove(
    dx,
    dy,
    entered,
    BODY.filter(({ x, y }) => !isInBody(x - dx, y - dy)),
  );
}

export const DOWN: Move = moveBy(0, 1);
export const APPEAR: Move = makeMove(0, 0, BODY, []);
export const VANISH: Move = makeMove(0, 0, [], BODY);
