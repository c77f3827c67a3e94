import { checkInteger, checkObject, checkOneOf } from '@private/checks';
import { cellAt, openTerrain, sealTerrain, setMaterial } from './draft.ts';
import { type Disc, type Rect, wrapX } from './geometry.ts';
import { GROUND_MATERIALS, isSiteMaterial, Material } from './material.ts';
import { checkTerrain, type Terrain } from './terrain.ts';

const LARGEST_RADIUS = 1_000_000;

/** What {@link digDisc} gives. */
export interface DugTerrain {
  /** The map without that metal. It is the very same object if there was none. */
  readonly terrain: Terrain;
  /** The pixels of metal that were taken. */
  readonly removed: number;
}

/** A run of pixels in one row. It may wrap, even more than once round. */
type Span = readonly [left: number, length: number];

/** Paints the span of each row that is on the map, where `canPaint` allows, and counts the pixels. */
function paintRows(
  terrain: Terrain,
  [top, bottom]: readonly [number, number],
  spanAt: (y: number) => Span,
  material: Material,
  canPaint: (pixel: number) => boolean,
): { terrain: Terrain; count: number } {
  const draft = openTerrain(terrain);
  let count = 0;
  for (let y = Math.max(0, top); y < Math.min(terrain.height, bottom); y++) {
    const [start, length] = spanAt(y);
    const left = wrapX(start, terrain.width);
    for (let step = 0; step < Math.min(length, terrain.width); step++) {
      const x = wrapX(left + step, terrain.width);
      if (!canPaint(cellAt(draft, x, y))) continue;
      setMaterial(draft, x, y, material);
      count++;
    }
  }
  return { terrain: sealTerrain(draft), count };
}

const isGround = (pixel: number): boolean => !isSiteMaterial(pixel);

/** Paints whatever part of `rect` is on the map, sparing sites. */
export function paintRect(terrain: Terrain, rect: Rect, material: Material): Terrain {
  const rows = [rect.y, rect.y + rect.height] as const;
  return paintRows(terrain, rows, () => [rect.x, rect.width], material, isGround).terrain;
}

function paintDisc(
  terrain: Terrain,
  disc: Disc,
  material: Material,
  canPaint: (pixel: number) => boolean,
): { terrain: Terrain; count: number } {
  const x = wrapX(checkInteger('disc.x', checkObject('disc', disc).x), checkTerrain(terrain).width);
  const y = checkInteger('disc.y', disc.y);
  const radius = checkInteger('disc.radius', disc.radius, 0, LARGEST_RADIUS);
  const spanAt = (row: number): Span => {
    const reach = Math.floor(Math.sqrt(radius * radius - (row - y) * (row - y)));
    return [x - reach, 2 * reach + 1];
  };
  return paintRows(terrain, [y - radius, y + radius + 1], spanAt, material, canPaint);
}

/**
 * Fills a rectangle with emptiness, acid, metal or adamantite.
 *
 * It wraps round in x, is cut off above and below the map, and spares sites.
 *
 * @group Drawing and digging
 * @throws RangeError when `rect` is not in whole pixels, or `material` is that of a site.
 * @example
 * ```ts
 * import { createTerrain, fillRect, Material, materialAt } from '@bw/terrain';
 *
 * const terrain = createTerrain({ width: 512, height: 128 });
 * const floored = fillRect(terrain, { x: 0, y: 100, width: 512, height: 28 }, Material.Metal);
 * console.log(materialAt(floored, 0, 100) === Material.Metal); // true
 * ```
 */
export function fillRect(terrain: Terrain, rect: Rect, material: Material): Terrain {
  checkInteger('rect.x', checkObject('rect', rect).x);
  checkInteger('rect.y', rect.y);
  checkInteger('rect.width', rect.width, 0);
  checkInteger('rect.height', rect.height, 0);
  return paintRect(checkTerrain(terrain), rect, checkOneOf('material', material, GROUND_MATERIALS));
}

/**
 * Fills a disc with emptiness, acid, metal or adamantite, at a cost that follows the disc.
 *
 * It wraps round in x, is cut off above and below the map, and spares sites.
 *
 * @group Drawing and digging
 * @throws RangeError when `disc` is not in whole pixels, or `material` is that of a site.
 * @example
 * ```ts
 * import { createTerrain, fillDisc, Material, materialAt } from '@bw/terrain';
 *
 * const terrain = createTerrain({ width: 512, height: 128 });
 * const rock = fillDisc(terrain, { x: 0, y: 64, radius: 20 }, Material.Metal);
 * console.log(materialAt(rock, 500, 64) === Material.Metal); // true
 * ```
 */
export function fillDisc(terrain: Terrain, disc: Disc, material: Material): Terrain {
  checkOneOf('material', material, GROUND_MATERIALS);
  return paintDisc(terrain, disc, material, isGround).terrain;
}

/**
 * Takes the metal out of a disc, and counts it.
 *
 * Every other material stays. It wraps round in x, and its cost follows the disc.
 *
 * @group Drawing and digging
 * @throws RangeError when `disc` is not in whole pixels, or its radius is not from 0 to 1,000,000.
 * @example
 * ```ts
 * import { createTerrain, digDisc, fillDisc, Material } from '@bw/terrain';
 *
 * const terrain = createTerrain({ width: 512, height: 128 });
 * const rock = fillDisc(terrain, { x: 64, y: 64, radius: 20 }, Material.Metal);
 * console.log(digDisc(rock, { x: 64, y: 64, radius: 5 }).removed); // 81
 * ```
 */
export function digDisc(terrain: Terrain, disc: Disc): DugTerrain {
  const dug = paintDisc(terrain, disc, Material.Empty, (pixel) => pixel === Material.Metal);
  return { terrain: dug.terrain, removed: dug.count };
}
