import type { TerrainPicture } from './from-pixels.ts';
import { type Point, wrapX } from './geometry.ts';
import { Material } from './material.ts';
import { computerRect, zoneRect } from './sites.ts';

/** A pixel, and what a site needs it to be. */
interface SitePixel extends Point {
  readonly material: Material;
}

/** The pixels of a site: its computer by rows, then its zone. */
export function* sitePixels(site: Point, width: number): Generator<SitePixel> {
  const parts = [
    [computerRect(site), Material.Computer],
    [zoneRect(site), Material.Zone],
  ] as const;
  for (const [rect, material] of parts) {
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      for (let x = rect.x; x < rect.x + rect.width; x++) yield { x: wrapX(x, width), y, material };
    }
  }
}

/** The first pixel of a site that the picture does not show, if there is one. */
export function findWrongPixel(
  { width, pixels }: TerrainPicture,
  site: Point,
): SitePixel | undefined {
  for (const pixel of sitePixels(site, width)) {
    if (pixels[pixel.y * width + pixel.x] !== pixel.material) return pixel;
  }
  return undefined;
}
