// Finds the cells at many offsets from one pixel. Away from the seam, a pixel is one number, its row
// above its column, so that each offset costs an addition and no wrapping.
import { cellIndex, type TerrainDraft } from './draft.ts';
import type { Point } from './geometry.ts';
import { MapLimits } from './terrain.ts';
import { TILE_SHIFT, TILE_SIDE } from './tiles.ts';

// Copied, because engines fold a module's own constants into the code, and not imported ones.
const SHIFT = TILE_SHIFT;
const SIDE = TILE_SIDE;
const ROW = MapLimits.MaxSide;
const ROW_SHIFT = 31 - Math.clz32(ROW);

/** Offsets of less than a tile each way. */
export interface Stencil {
  readonly points: readonly Point[];
  readonly packed: readonly number[];
}

export function makeStencil(points: readonly Point[]): Stencil {
  return { points, packed: points.map(({ x, y }) => (y * ROW + x) | 0) };
}

// These two must agree with `tileNumber` and `indexInTile`, which take x and y apart.
const tileOf = (pixel: number): number =>
  ((pixel >> (ROW_SHIFT + SHIFT)) << (ROW_SHIFT - SHIFT)) | ((pixel & (ROW - 1)) >> SHIFT);

const placeInTile = (pixel: number): number =>
  (((pixel >> ROW_SHIFT) & (SIDE - 1)) << SHIFT) | (pixel & (SIDE - 1));

/** Writes to `indices` the `cellIndex` of each offset from (x, y). */
export function findCells(
  draft: TerrainDraft,
  x: number,
  y: number,
  { points, packed }: Stencil,
  indices: Int32Array,
): void {
  const { starts } = draft;
  const centre = (y + SIDE) * ROW + x;
  let i = 0;
  if (x >= SIDE && x + SIDE <= draft.width) {
    for (; i < packed.length; i++) {
      const pixel = (centre + packed[i]) | 0;
      const start = starts[tileOf(pixel)];
      if (start === 0) break;
      indices[i] = start | placeInTile(pixel);
    }
  }
  for (; i < points.length; i++) indices[i] = cellIndex(draft, x + points[i].x, y + points[i].y);
}
