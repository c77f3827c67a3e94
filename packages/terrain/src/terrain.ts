import { checkInteger, checkObject, checkState } from '@private/checks';
import { type Point, wrapX } from './geometry.ts';
import { Material } from './material.ts';
import { loadPixels, storedMaterial, storePixels, type TileStore } from './tiles.ts';

/**
 * The limits of a map.
 *
 * @group Drawing and digging
 */
export const MapLimits = {
  /** Ours. */
  MinSide: 64,
  /** Original. */
  MaxSide: 1024,
  /** Ours: one site for each player. */
  MaxSites: 8,
} as const;

/** A cylinder of pixels, seen from the side. It never changes: edits give a new one. */
export interface Terrain {
  readonly width: number;
  readonly height: number;
  /** The top left of each computer. Race n owns site n. */
  readonly sites: readonly Point[];
  /** @internal */
  readonly internal: TileStore;
}

/** The size of a map, from 64 to 1,024 each way. */
export interface TerrainSize {
  readonly width: number;
  readonly height: number;
}

export function checkTerrain(terrain: Terrain, name: string = 'terrain'): Terrain {
  return checkState(name, terrain, 'digest', 'a terrain');
}

export function checkSide(name: string, side: unknown): number {
  return checkInteger(name, side, MapLimits.MinSide, MapLimits.MaxSide);
}

/**
 * Makes a map that is all empty.
 *
 * @group Drawing and digging
 * @throws RangeError when a side is not an integer from 64 to 1,024.
 * @example
 * ```ts
 * import { createTerrain } from '@bw/terrain';
 *
 * const terrain = createTerrain({ width: 512, height: 128 });
 * console.log(terrain.width, terrain.sites.length); // 512 0
 * ```
 */
export function createTerrain(size: TerrainSize): Terrain {
  const width = checkSide('width', checkObject('size', size).width);
  const height = checkSide('height', size.height);
  return {
    width,
    height,
    sites: [],
    internal: storePixels(new Uint8Array(width * height), width, height),
  };
}

/**
 * The material at a pixel.
 *
 * x wraps round, and above and below the map is adamantite.
 *
 * @group Reading a map
 * @throws RangeError when `x` or `y` is not an integer.
 * @example
 * ```ts
 * import { createTerrain, Material, materialAt } from '@bw/terrain';
 *
 * const terrain = createTerrain({ width: 512, height: 128 });
 * console.log(materialAt(terrain, -1, 100) === Material.Empty); // true
 * console.log(materialAt(terrain, 0, -1) === Material.Adamantite); // true
 * ```
 */
export function materialAt(terrain: Terrain, x: number, y: number): Material {
  const { width, height, internal } = checkTerrain(terrain);
  const column = wrapX(checkInteger('x', x), width);
  return checkInteger('y', y) < 0 || y >= height
    ? Material.Adamantite
    : storedMaterial(internal, column, y);
}

/**
 * Every pixel's material, by rows, in a new array.
 *
 * @group Reading a map
 * @throws TypeError when `terrain` is not a map.
 * @example
 * ```ts
 * import { generateTerrain, Material, terrainPixels } from '@bw/terrain';
 *
 * const pixels = terrainPixels(generateTerrain({ seed: 1 }));
 * console.log(pixels.filter((pixel) => pixel === Material.Metal).length);
 * ```
 */
export function terrainPixels(terrain: Terrain): Uint8Array {
  const { width, height, internal } = checkTerrain(terrain);
  return loadPixels(internal, width, height);
}
