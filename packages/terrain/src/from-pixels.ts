import {
  checkArray,
  checkBytes,
  checkInteger,
  checkObject,
  throwBadArgument,
} from '@private/checks';
import { type Point, type Rect, wrapX } from './geometry.ts';
import { GROUND_MATERIALS, isSiteMaterial, Material } from './material.ts';
import { checkSite, computerRect, zoneRect } from './sites.ts';
import { checkSide, type Terrain, type TerrainSize } from './terrain.ts';
import { storePixels } from './tiles.ts';

/** A map as a flat picture. */
export interface TerrainPicture extends TerrainSize {
  /** A {@link Material} for each pixel, by rows. */
  readonly pixels: Uint8Array;
  /** The top left of each computer. Sites are painted over the pixels. Default: none. */
  readonly sites?: readonly Point[];
}

/** What passes the right edge goes on from the left. */
function paintOver(pixels: Uint8Array, width: number, rect: Rect, material: Material): void {
  const left = wrapX(rect.x, width);
  const right = left + rect.width;
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    const line = pixels.subarray(y * width, (y + 1) * width);
    line.fill(material, left, right).fill(material, 0, Math.max(0, right - width));
  }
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
  const placed: Point[] = [];
  for (const topLeft of checkArray('sites', sites)) {
    const site = checkSite({ width, height }, placed, topLeft);
    placed.push(site);
    paintOver(ground, width, computerRect(site), Material.Computer);
    paintOver(ground, width, zoneRect(site), Material.Zone);
  }
  for (const index of notGround) {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (!isSiteMaterial(pixels[index]) || ground[index] !== pixels[index]) {
      throwBadArgument(
        RangeError,
        `the pixel at (${x}, ${y})`,
        'empty, acid, metal, adamantite or part of a site',
        pixels[index],
      );
    }
  }
  return { width, height, sites: placed, internal: storePixels(ground, width, height) };
}
