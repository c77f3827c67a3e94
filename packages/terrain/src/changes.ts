import type { Rect } from './geometry.ts';
import { checkTerrain, type Terrain } from './terrain.ts';
import { TILE_SIDE, type Tile } from './tiles.ts';

/** The first and the after-last column of each run of tiles that differ. */
function* changedRuns(
  before: readonly Tile[],
  after: readonly Tile[],
): Generator<[number, number]> {
  for (let column = 0; column < after.length; column++) {
    const first = column;
    while (column < after.length && before[column] !== after[column]) column++;
    if (column > first) yield [first, column];
  }
}

/**
 * Rectangles that cover every pixel that differs between two maps of one size, for redrawing.
 *
 * They lie on a grid of 16 pixels, stay inside the map, and never overlap. What an edit left shared
 * is not read, so the cost follows the change.
 *
 * @group Reading a map
 * @throws RangeError when the two maps differ in size.
 * @example
 * ```ts
 * import { changedRects, createTerrain, fillDisc, Material } from '@bw/terrain';
 *
 * const before = createTerrain({ width: 512, height: 128 });
 * const after = fillDisc(before, { x: 40, y: 30, radius: 5 }, Material.Metal);
 * console.log(changedRects(before, after)); // [ { x: 32, y: 16, width: 16, height: 32 } ]
 * ```
 */
export function changedRects(before: Terrain, after: Terrain): Rect[] {
  const { width, height, internal } = checkTerrain(before, 'before');
  if (checkTerrain(after, 'after').width !== width || after.height !== height) {
    throw new RangeError(
      `after must be a map of ${width} × ${height} like before, got ${after.width} × ${after.height}`,
    );
  }
  const rects: Rect[] = [];
  // By left edge: the last rectangle there, which grows downward while its width stays the same.
  const latest = new Map<number, number>();
  after.internal.rows.forEach((tiles, row) => {
    if (tiles === internal.rows[row]) return;
    const y = row * TILE_SIDE;
    const bottom = Math.min(height, y + TILE_SIDE);
    for (const [first, end] of changedRuns(internal.rows[row], tiles)) {
      const x = first * TILE_SIDE;
      const run = { x, y, width: Math.min(width, end * TILE_SIDE) - x, height: bottom - y };
      const index = latest.get(x) ?? rects.length;
      const above = rects[index];
      if (above?.width === run.width && above.y + above.height === y) {
        rects[index] = { ...above, height: bottom - above.y };
      } else latest.set(x, rects.push(run) - 1);
    }
  });
  return rects;
}
