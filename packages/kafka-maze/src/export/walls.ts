import { OPEN } from '../constants.ts';
import { type GridLike, type Rect, readSmallGrid, wallTest } from '../grid.ts';

/** A straight face of a wall, between corners of cells: the cell (0, 0) spans (0, 0) to (1, 1). */
export interface WallSegment {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
}

/** Calls `found` for each longest run of places whose `valueAt` is the same, and not 0. */
function forEachRun(
  length: number,
  valueAt: (place: number) => number,
  found: (from: number, to: number) => void,
): void {
  for (let place = 0, first = 0, value = 0; place <= length; place++) {
    const next = place < length ? valueAt(place) : 0;
    if (next === value) continue;
    if (value > 0) found(first, place);
    if (value < 0) found(place, first);
    [first, value] = [place, next];
  }
}

/**
 * Gives the faces of the walls as the fewest straight segments, for ray casting, shadows and edge
 * colliders. Each runs clockwise round its wall, with y downwards. The grid has at most 4,194,304 cells.
 *
 * @group Export to an engine
 * @throws RangeError or TypeError for a bad grid, or one that is too large.
 * @example
 * ```ts
 * import { generateMaze, wallSegments } from '@retro/kafka-maze';
 *
 * console.log(wallSegments(generateMaze({ seed: 1 }))[0]); // { x1: 0, y1: 0, x2: 39, y2: 0 }
 * ```
 */
export function wallSegments(grid: GridLike): WallSegment[] {
  const read = readSmallGrid('grid', grid);
  const isWall = wallTest(read, false);
  const segments: WallSegment[] = [];
  for (let y = 0; y <= read.height; y++) {
    const facing = (x: number): number => +isWall(x, y) - +isWall(x, y - 1);
    forEachRun(read.width, facing, (x1, x2) => segments.push({ x1, y1: y, x2, y2: y }));
  }
  // The seam of a cylinder is at x = 0, and must not come twice.
  for (let x = 0; x <= (read.wrap ? read.width - 1 : read.width); x++) {
    const facing = (y: number): number => +isWall(x - 1, y) - +isWall(x, y);
    forEachRun(read.height, facing, (y1, y2) => segments.push({ x1: x, y1, x2: x, y2 }));
  }
  return segments;
}

/**
 * Merges the walls into rectangles that do not overlap, for box colliders and 3D blocks. The grid
 * has at most 4,194,304 cells.
 *
 * @group Export to an engine
 * @throws RangeError or TypeError for a bad grid, or one that is too large.
 * @example
 * ```ts
 * import { generateMaze, wallRects } from '@retro/kafka-maze';
 *
 * console.log(wallRects(generateMaze({ seed: 1 }))[0]); // { x: 0, y: 0, width: 39, height: 1 }
 * ```
 */
export function wallRects(grid: GridLike): Rect[] {
  const read = readSmallGrid('grid', grid);
  const left = new Uint8Array(read.cells);
  const rects: Rect[] = [];
  for (let first = 0; first < left.length; first++) {
    if (left[first] === OPEN) continue;
    const x = first % read.width;
    let [width, height] = [1, 0];
    while (x + width < read.width && left[first + width] !== OPEN) width++;
    for (let row = first; row < left.length; row += read.width, height++) {
      if (left.subarray(row, row + width).includes(OPEN)) break;
      left.fill(OPEN, row, row + width);
    }
    rects.push({ x, y: (first - x) / read.width, width, height });
  }
  return rects;
}
