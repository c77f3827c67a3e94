import { checkInteger, checkObject } from '@private/checks';
import { blankPixels, CHANNELS, FULL, type Pixels, type Rgb } from '../pixels.ts';

/** The options of {@link tilesetPixels}. */
export interface TilesetOptions {
  /** The side of a tile, from 4 to 256 pixels. Default: 16. */
  readonly tileSize?: number;
}

/** The tiles, in one row. The wall whose autotile mask is n is tile `Edged + n`. */
export const Tile = { Floor: 0, Wall: 1, Start: 2, Exit: 3, Door: 4, Edged: 5 } as const;
export const TILE_COUNT = 21;

const MIN_TILE_SIZE = 4;
const MAX_TILE_SIZE = 256;
const RIM = 0.18;

const FLOOR: Rgb = [240, 234, 216];
const GROUT: Rgb = [222, 214, 192];
const STONE: Rgb = [30, 39, 73];
const STONE_RIM: Rgb = [88, 104, 158];
const GREEN: Rgb = [19, 147, 107];
const RED: Rgb = [215, 54, 74];
const WOOD: Rgb = [168, 112, 56];

export function readTileSize(options: TilesetOptions): number {
  const { tileSize = 16 } = checkObject('options', options);
  return checkInteger('tileSize', tileSize, MIN_TILE_SIZE, MAX_TILE_SIZE);
}

/** The colour of a tile at (x, y), each from -0.5 to 0.5; none where it is clear. */
function tileColor(tile: number, x: number, y: number): Rgb | undefined {
  if (tile === Tile.Floor) return Math.max(x, y) > 0.44 ? GROUT : FLOOR;
  if (tile === Tile.Wall) return STONE;
  if (tile === Tile.Start) return x * x + y * y < 0.16 ? GREEN : undefined;
  if (tile === Tile.Exit) return Math.abs(x) + Math.abs(y) <= 0.5 ? RED : undefined;
  if (tile === Tile.Door) return Math.max(Math.abs(x), Math.abs(y)) < 0.4 ? WOOD : undefined;
  const mask = tile - Tile.Edged;
  const isRim = [-y, x, y, -x].some((reach, side) => !(mask & (1 << side)) && reach > 0.5 - RIM);
  return isRim ? STONE_RIM : STONE;
}

/**
 * Paints the tileset that {@link mazeToTiled} names: a row of 21 tiles, to save as a PNG file beside
 * the map or to paint over. They are floor, wall, start, exit, door, and a wall for each autotile mask.
 *
 * @group Export to an engine
 * @throws RangeError or TypeError for a bad option.
 * @example
 * ```ts
 * import { tilesetPixels } from '@retro/kafka-maze';
 *
 * const { width, height } = tilesetPixels({ tileSize: 32 });
 * console.log(width, height); // 672 32
 * ```
 */
export function tilesetPixels(options: TilesetOptions = {}): Pixels {
  const size = readTileSize(options);
  const picture = blankPixels(TILE_COUNT * size, size);
  const offCentre = (pixel: number): number => ((pixel % size) + 0.5) / size - 0.5;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < picture.width; x++) {
      const color = tileColor(Math.floor(x / size), offCentre(x), offCentre(y));
      if (color) picture.data.set([...color, FULL], CHANNELS * (y * picture.width + x));
    }
  }
  return picture;
}
