import { checkInteger, checkObject } from '@private/checks';
import { type Rect, wrapX } from './geometry.ts';
import { Material } from './material.ts';
import { checkTerrain, MapLimits, type Terrain } from './terrain.ts';
import { storedMaterial } from './tiles.ts';

const MAX_WINDOW_SIDE = 2 * MapLimits.MaxSide;

/**
 * The materials of a rectangle, by rows, as {@link materialAt} gives them.
 *
 * Its cost depends only on the rectangle.
 *
 * @group Reading a map
 * @throws RangeError when `rect` is not in whole pixels, or a side is over 2,048.
 * @example
 * ```ts
 * import { createTerrain, terrainWindow } from '@bw/terrain';
 *
 * const terrain = createTerrain({ width: 512, height: 128 });
 * const acrossTheSeam = terrainWindow(terrain, { x: -32, y: 0, width: 64, height: 48 });
 * console.log(acrossTheSeam.length); // 3072
 * ```
 */
export function terrainWindow(terrain: Terrain, rect: Rect): Uint8Array {
  const { internal } = checkTerrain(terrain);
  const left = wrapX(checkInteger('rect.x', checkObject('rect', rect).x), terrain.width);
  const top = checkInteger('rect.y', rect.y);
  const width = checkInteger('rect.width', rect.width, 0, MAX_WINDOW_SIDE);
  const height = checkInteger('rect.height', rect.height, 0, MAX_WINDOW_SIDE);
  const pixels = new Uint8Array(width * height).fill(Material.Adamantite);
  for (let y = Math.max(0, top); y < Math.min(terrain.height, top + height); y++) {
    const row = (y - top) * width;
    for (let i = 0, x = left; i < width; i++, x = x + 1 === terrain.width ? 0 : x + 1) {
      pixels[row + i] = storedMaterial(internal, x, y);
    }
  }
  return pixels;
}
