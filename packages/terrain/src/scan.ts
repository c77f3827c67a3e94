// The loops over many cells of a draft, which leave the fast path only at the seam or a new tile.
import { cellIndex, type TerrainDraft, tileNumber } from './draft.ts';
import { type Point, wrapX } from './geometry.ts';
import { FRACTION_BITS, travelFixed } from './ray.ts';
import { indexInTile } from './tiles.ts';

const FRACTION = FRACTION_BITS;

/** The first step from `first` to `last` of a ray whose cell is not 0, or else 0. */
export function firstFilledStep(
  draft: TerrainDraft,
  from: Point,
  strideX: number,
  strideY: number,
  first: number,
  last: number,
): number {
  const { starts, width } = draft;
  let { cells } = draft;
  let fixedX = ((from.x << FRACTION) + travelFixed(strideX, first)) | 0;
  let fixedY = ((from.y << FRACTION) + travelFixed(strideY, first)) | 0;
  for (let step = first; step <= last; step++) {
    let x = fixedX >> FRACTION;
    const y = fixedY >> FRACTION;
    let start = x >= 0 && x < width ? starts[tileNumber(x, y)] : 0;
    if (start === 0) {
      fixedX += (wrapX(x, width) - x) << FRACTION;
      x = fixedX >> FRACTION;
      start = cellIndex(draft, x, y) - indexInTile(x, y);
      cells = draft.cells;
    }
    if (cells[start + indexInTile(x, y)] !== 0) return step;
    fixedX = (fixedX + strideX) | 0;
    fixedY = (fixedY + strideY) | 0;
  }
  return 0;
}

/** `cellIndex`, for a loop that has the draft's fields at hand. */
function quickIndex(
  draft: TerrainDraft,
  starts: Int32Array,
  width: number,
  x: number,
  y: number,
): number {
  const start = x >>> 0 < width ? starts[tileNumber(x, y)] : 0;
  return start === 0 ? cellIndex(draft, x, y) | 0 : start + indexInTile(x, y);
}

/** `cellIndex` for each offset from (x, y), written to `indices`. */
export function findCells(
  draft: TerrainDraft,
  x: number,
  y: number,
  offsets: readonly Point[],
  indices: Int32Array,
): void {
  const { starts, width } = draft;
  for (let i = 0; i < offsets.length; i++) {
    indices[i] = quickIndex(draft, starts, width, x + offsets[i].x, y + offsets[i].y);
  }
}

/**
 * The index of the first cell, at these offsets from (x, y), that is not in a set, or else 0. The
 * set has a bit for each value below 32.
 */
export function firstCellOutside(
  draft: TerrainDraft,
  x: number,
  y: number,
  offsets: readonly Point[],
  set: number,
): number {
  const { starts, width } = draft;
  for (let i = 0; i < offsets.length; i++) {
    const index = quickIndex(draft, starts, width, x + offsets[i].x, y + offsets[i].y);
    if (!isInSet(draft.cells[index], set)) return index;
  }
  return 0;
}

export function isInSet(cell: number, set: number): boolean {
  return cell < 32 && ((set >> cell) & 1) === 1;
}
