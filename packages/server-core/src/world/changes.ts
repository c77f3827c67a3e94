// When each square of the map last changed, so that a camera need not look again at a still scene.
import { MapLimits } from '@bw/terrain';
import { wrapX } from '@bw/terrain/internal';
import type { Draft } from './draft.ts';

const SQUARE_SHIFT = 5;
const SQUARES_PER_ROW = MapLimits.MaxSide >> SQUARE_SHIFT;

/** With a row to spare above and below, where a ray or a missile can end. */
export function openChanges(height: number): Int32Array {
  return new Int32Array(((height >> SQUARE_SHIFT) + 2) * SQUARES_PER_ROW);
}

function rowStart(y: number): number {
  return ((y >> SQUARE_SHIFT) + 1) * SQUARES_PER_ROW;
}

/** Notes a change within `reach` of a pixel. `reach` is less than half a square. */
export function noteChange(
  { changedAt, cycle, ground }: Draft,
  x: number,
  y: number,
  reach: number,
): void {
  const left = wrapX(x - reach, ground.width) >> SQUARE_SHIFT;
  const right = wrapX(x + reach, ground.width) >> SQUARE_SHIFT;
  // The last square of a row may be narrow enough to lie between the two.
  const between = right < left ? (ground.width - 1) >> SQUARE_SHIFT : left;
  for (let row = rowStart(y - reach); row <= rowStart(y + reach); row += SQUARES_PER_ROW) {
    changedAt[row + left] = cycle;
    changedAt[row + between] = cycle;
    changedAt[row + right] = cycle;
  }
}

/** Whether a rectangle is surely as it was at the end of a cycle. One over the seam never is. */
export function isUnchangedSince(
  draft: Draft,
  cycle: number,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): boolean {
  if (x2 < 0 || x2 >= draft.ground.width) return false;
  const left = Math.min(x1, x2) >> SQUARE_SHIFT;
  const right = Math.max(x1, x2) >> SQUARE_SHIFT;
  const lastRow = rowStart(Math.max(y1, y2));
  for (let row = rowStart(Math.min(y1, y2)); row <= lastRow; row += SQUARES_PER_ROW) {
    for (let column = left; column <= right; column++) {
      if (draft.changedAt[row + column] > cycle) return false;
    }
  }
  return true;
}
