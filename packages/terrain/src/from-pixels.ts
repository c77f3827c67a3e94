import {
  checkArray,
  checkBytes,
  checkInteger,
  checkObject,
  throwBadArgument,
} from '@private/checks';
import type { Point } from './geometry.ts';
import { GROUND_MATERIALS, isSiteMaterial, Material } from './material.ts';
import { addSite } from './sites.ts';
import { checkSide, materialAt, type Terrain, type TerrainSize } from './terrain.ts';
import { storePixels } from './tiles.ts';

/** A map as a flat picture. */
export interface TerrainPicture extends TerrainSize {
  /** A {@link Material} for each pixel, by rows. */
  readonly pixels: Uint8Array;
  /** The top left of each computer. Sites are painted over the pixels. Default: none. */
  readonly sites?: readonly Point[];
}

/**
 * Makes a map from all its pixels at once: the reverse of {@link terrainPixels}.
 *
 * @group Drawing and digging
 * @throws RangeError when the size is wrong, a site does not fit, or a pixel is no material or is a
 * stray part of a site.
 * @example
 * ```ts
 * import { Material, terrainFromPixels } from '@bw/terrain';
 *
 * const pixels = new Uint8Array(64 * 64).fill(Material.Metal, 60 * 64);
 * const floored = terrainFromPixels({ width: 64, height: 64, pixels, sites: [{ x: 0, y: 7 }] });
 * console.log(floored.sites.length); // 1
 * ```
 */
export function terrainFromPixels(picture: TerrainPicture): Terrain {
  const { pixels, sites = [] } = checkObject('picture', picture);
  const width = checkSide('width', picture.width);
  const height = checkSide('height', picture.height);
  checkInteger(
    'pixels.length',
    checkBytes('pixels', pixels).length,
    width * height,
    width * height,
  );
  const groundSet = GROUND_MATERIALS.reduce<number>((set, material) => set | (1 << material), 0);
  const ground = new Uint8Array(pixels);
  const notGround: number[] = [];
  for (let index = 0; index < ground.length; index++) {
    if (ground[index] > Material.Zone || ((groundSet >> ground[index]) & 1) === 0) {
      notGround.push(index);
      ground[index] = Material.Empty;
    }
  }
  const bare: Terrain = { width, height, sites: [], internal: storePixels(ground, width, height) };
  const terrain = [...checkArray('sites', sites)].reduce(addSite, bare);
  for (const index of notGround) {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (!isSiteMaterial(pixels[index]) || materialAt(terrain, x, y) !== pixels[index]) {
      throwBadArgument(
        RangeError,
        `the pixel at (${x}, ${y})`,
        'empty, acid, metal, adamantite or part of a site',
        pixels[index],
      );
    }
  }
  return terrain;
}
