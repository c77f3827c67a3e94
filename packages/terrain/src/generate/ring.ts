import { terrainFromPixels } from '../from-pixels.ts';
import { wrapX } from '../geometry.ts';
import { SITE_HEIGHT, ZONE_CENTER } from '../sites.ts';
import type { Terrain } from '../terrain.ts';
import type { Sketch } from './sketch.ts';
import { trimWalls } from './trim-walls.ts';

/** What is drawn once and repeated for every player. Column 0 goes through the middle of a zone. */
export interface Sector {
  readonly sketch: Sketch;
  /** The row that the zone stands on. */
  readonly floor: number;
}

/** Which column of a sketch lies `offset` right of a site, when the next site is `spacing` away. */
type ColumnPicker = (offset: number, spacing: number) => number;

/** Repeats a sector round the cylinder, and puts a site in each copy. */
export function repeatSector(
  { sketch, floor }: Sector,
  width: number,
  players: number,
  pickColumn: ColumnPicker,
): Terrain {
  const centerOf = (site: number): number =>
    Math.floor((site * width) / players) + Math.floor(width / players / 2);
  const columns = new Uint16Array(width);
  for (let site = 0; site < players; site++) {
    const spacing = centerOf(site + 1) - centerOf(site);
    for (let offset = 0; offset < spacing; offset++) {
      columns[wrapX(centerOf(site) + offset, width)] = pickColumn(offset, spacing);
    }
  }
  const { height } = sketch;
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      pixels[y * width + x] = sketch.pixels[y * sketch.width + columns[x]];
  }
  trimWalls({ width, height, pixels }, floor, centerOf(0));
  const sites = Array.from({ length: players }, (_, site) => ({
    x: centerOf(site) - ZONE_CENTER.x,
    y: floor - SITE_HEIGHT,
  }));
  return terrainFromPixels({ width, height, pixels, sites });
}
