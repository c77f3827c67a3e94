import { cellIndex, type TerrainDraft, tileNumber } from './draft.ts';
import { type Point, wrapX } from './geometry.ts';
import { FRACTION_BITS, travelFixed } from './ray.ts';
import { indexInTile } from './tiles.ts';

// Copied, because engines fold a module's own constants into the code, and not imported ones.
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
