import { cellAt, peekIndex, type TerrainDraft } from './draft.ts';
import { type Point, wrapX } from './geometry.ts';
import { FRACTION_BITS, travelFixed } from './ray.ts';
import { spotOf } from './spots.ts';
import { TILE_MASK, TILE_SIDE } from './tiles.ts';

const FRACTION_MASK = (1 << FRACTION_BITS) - 1;

/** Whether the whole row of a tile that holds a cell is 0. */
function isRowClear(pairs: Int32Array, index: number): boolean {
  const at = (index & ~TILE_MASK) >> 1;
  const left = pairs[at] | pairs[at | 1] | pairs[at | 2] | pairs[at | 3];
  return (left | pairs[at | 4] | pairs[at | 5] | pairs[at | 6] | pairs[at | 7]) === 0;
}

/** How many cells in a row are 0 from (x, y), going left (-1) or right (1), counted up to `most`. */
function clearRun(
  { starts, cells, pairs }: TerrainDraft,
  x: number,
  y: number,
  way: number,
  most: number,
): number {
  let clear = 0;
  while (clear < most) {
    const column = (x + way * clear) | 0;
    const leftInTile = way > 0 ? TILE_SIDE - (column & TILE_MASK) : (column & TILE_MASK) + 1;
    const end = Math.min(most, clear + leftInTile);
    let at = peekIndex(starts, spotOf(column, y));
    if (isRowClear(pairs, at)) clear = end;
    for (; clear < end; at = (at + way) | 0) {
      if (cells[at] !== 0) return clear;
      clear = (clear + 1) | 0;
    }
  }
  return most;
}

/** The same along any ray, whose place and strides are in fixed point. */
function clearSlope(
  { starts, cells }: TerrainDraft,
  x: number,
  y: number,
  strideX: number,
  strideY: number,
  most: number,
): number {
  for (let clear = 0, atX = x, atY = y; clear < most; clear++) {
    if (cells[peekIndex(starts, spotOf(atX >> FRACTION_BITS, atY >> FRACTION_BITS))] !== 0)
      return clear;
    atX = (atX + strideX) | 0;
    atY = (atY + strideY) | 0;
  }
  return most;
}

/** The first step from `first` to `last` of a ray whose cell is not 0, or else 0. */
export function firstFilledStep(
  draft: TerrainDraft,
  from: Point,
  strideX: number,
  strideY: number,
  first: number,
  last: number,
): number {
  for (let step = first; step <= last; ) {
    const across = travelFixed(strideX, step);
    const x = wrapX(from.x + (across >> FRACTION_BITS), draft.width);
    const fixedY = ((from.y << FRACTION_BITS) + travelFixed(strideY, step)) | 0;
    if (cellAt(draft, x, fixedY >> FRACTION_BITS) !== 0) return step;
    // A run also ends at a packed tile and at the seam, where the lines above take it up again.
    const most = last + 1 - step;
    step +=
      strideY === 0
        ? clearRun(draft, x, from.y, strideX >> FRACTION_BITS, most)
        : clearSlope(
            draft,
            (x << FRACTION_BITS) | (across & FRACTION_MASK),
            fixedY,
            strideX,
            strideY,
            most,
          );
  }
  return 0;
}
