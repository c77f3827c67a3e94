// A spot is a pixel as one number: its tile above its place in the tile, like an address in a page.
// Tiles are numbered down each column, so one pixel down is always the same distance between spots.
// A border of one tile goes all round the map.
import { MapLimits } from './terrain.ts';
import { TILE_MASK, TILE_PIXELS, TILE_SHIFT, TILE_SIDE, tilesAcross } from './tiles.ts';

export const SPOT_TILE_SHIFT: number = 2 * TILE_SHIFT;
const TILES_PER_COLUMN = (MapLimits.MaxSide >> TILE_SHIFT) + 2;
const SPOTS_PER_COLUMN = TILES_PER_COLUMN * TILE_PIXELS;
const ORIGIN = SPOTS_PER_COLUMN + TILE_SIDE * TILE_SIDE;

export function spotOf(x: number, y: number): number {
  return (
    (ORIGIN + Math.imul(x >> TILE_SHIFT, SPOTS_PER_COLUMN) + (y << TILE_SHIFT) + (x & TILE_MASK)) |
    0
  );
}

export function tileCount(width: number): number {
  return (tilesAcross(width) + 2) * TILES_PER_COLUMN;
}

/** Where a tile lies on the map, counted in tiles. */
export function tileAt(tile: number): { row: number; column: number } {
  return { row: (tile % TILES_PER_COLUMN) - 1, column: Math.floor(tile / TILES_PER_COLUMN) - 1 };
}
