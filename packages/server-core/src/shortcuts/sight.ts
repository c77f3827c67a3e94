// When each square of the map last changed, so that a camera need not look again at a still scene.
import { MapLimits } from '@bw/terrain';
import { wrapX } from '@bw/terrain/internal';
import type { CachedDraft, CachedRobot } from './caches.ts';

const SQUARE_SHIFT = 5;
const SQUARES_PER_ROW = MapLimits.MaxSide >> SQUARE_SHIFT;

/** With a row to spare above and below, where a ray or a missile can end. */
export function openSquares(height: number): Int32Array {
  return new Int32Array(((height >> SQUARE_SHIFT) + 2) * SQUARES_PER_ROW);
}

function rowStart(y: number): number {
  return ((y >> SQUARE_SHIFT) + 1) * SQUARES_PER_ROW;
}

export function stampSquare(draft: CachedDraft, x: number, y: number): void {
  draft.changedAt[rowStart(y) + (x >> SQUARE_SHIFT)] = draft.cycle;
}

export function lastChangeAt(draft: CachedDraft, x: number, y: number): number {
  return draft.changedAt[rowStart(y) + (x >> SQUARE_SHIFT)];
}

/** Notes a change within `reach` of a pixel. `reach` is less than half a square. */
export function stampSquares(draft: CachedDraft, x: number, y: number, reach: number): void {
  const { changedAt, cycle, ground } = draft;
  const left = wrapX(x - reach, ground.width) >> SQUARE_SHIFT;
  const right = wrapX(x + reach, ground.width) >> SQUARE_SHIFT;
  const top = rowStart(y - reach);
  const bottom = rowStart(y + reach);
  changedAt[top + left] = changedAt[top + right] = cycle;
  changedAt[bottom + left] = changedAt[bottom + right] = cycle;
  if (left <= right) return;
  // The last square of a row may be narrow enough to lie between the two.
  const last = (ground.width - 1) >> SQUARE_SHIFT;
  changedAt[top + last] = changedAt[bottom + last] = cycle;
}

/** Whether all that the camera looked across is surely as it was. A look over the seam never is. */
export function isSightFresh(draft: CachedDraft, robot: CachedRobot): boolean {
  const { lookedAt, x, y, sightX, sightY } = robot;
  if (lookedAt < 0 || sightX < 0 || sightX >= draft.ground.width) return false;
  const left = Math.min(x, sightX) >> SQUARE_SHIFT;
  const right = Math.max(x, sightX) >> SQUARE_SHIFT;
  const lastRow = rowStart(Math.max(y, sightY));
  for (let row = rowStart(Math.min(y, sightY)); row <= lastRow; row += SQUARES_PER_ROW) {
    for (let column = left; column <= right; column++) {
      if (draft.changedAt[row + column] > lookedAt) return false;
    }
  }
  return true;
}
