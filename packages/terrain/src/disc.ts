import type { Point } from './geometry.ts';

/** Inferred: the only disc that is 11 across and has the original's 97 pixels. */
export const ROBOT_RADIUS_SQUARED = 30;
/** Original: how far from its centre a robot can attack a computer. */
export const STUN_RANGE = 21;
export const ROBOT_RADIUS: number = /* @__PURE__ */ Math.floor(Math.sqrt(ROBOT_RADIUS_SQUARED));

/** The offsets with dx² + dy² ≤ `radiusSquared`, by rows. */
export function discOffsets(radiusSquared: number): Point[] {
  const radius = Math.floor(Math.sqrt(radiusSquared));
  const offsets: Point[] = [];
  for (let y = -radius; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) {
      if (x * x + y * y <= radiusSquared) offsets.push({ x, y });
    }
  }
  return offsets;
}

/** The offsets, from its old centre, that a disc newly covers when it moves by (dx, dy). */
export function leadingEdge(radiusSquared: number, dx: number, dy: number): Point[] {
  return discOffsets(radiusSquared)
    .map(({ x, y }) => ({ x: x + dx, y: y + dy }))
    .filter(({ x, y }) => x * x + y * y > radiusSquared);
}
