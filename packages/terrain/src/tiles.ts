import { Material } from './material.ts';

export const TILE_SHIFT = 4;
export const TILE_SIDE = 1 << TILE_SHIFT;
export const TILE_MASK = TILE_SIDE - 1;
export const TILE_PIXELS = TILE_SIDE * TILE_SIDE;
export const MATERIAL_BITS = 4;
export const MATERIAL_MASK = (1 << MATERIAL_BITS) - 1;
const PIXELS_PER_UNIT = 4;
const UNITS_ACROSS = TILE_SIDE / PIXELS_PER_UNIT;
const TILE_UNITS = TILE_PIXELS / PIXELS_PER_UNIT;

/**
 * 16 × 16 pixels by rows, four to a code unit. A string cannot be changed, so states can share it,
 * and it weighs a third of a typed array.
 */
export type Tile = string;

/** The sum over all pixels of material × `pixelWeight`, in two lanes of 32 bits. */
type Digest = readonly [number, number];

/** How a terrain keeps its pixels. Not part of the API. */
export interface TileStore {
  readonly rows: readonly (readonly Tile[])[];
  readonly digest: Digest;
}

export function tilesAcross(pixels: number): number {
  return (pixels + TILE_MASK) >> TILE_SHIFT;
}

function indexInTile(x: number, y: number): number {
  return ((y & TILE_MASK) << TILE_SHIFT) | (x & TILE_MASK);
}

/** Packs the materials of the 256 cells from `start`. Higher bits of a cell are left out. */
export function packTile(cells: Uint16Array, start: number): Tile {
  const units = new Array<number>(TILE_UNITS);
  for (let i = 0, at = start; i < TILE_UNITS; i++, at += PIXELS_PER_UNIT) {
    units[i] =
      (cells[at] & MATERIAL_MASK) |
      ((cells[at + 1] & MATERIAL_MASK) << 4) |
      ((cells[at + 2] & MATERIAL_MASK) << 8) |
      ((cells[at + 3] & MATERIAL_MASK) << 12);
  }
  return String.fromCharCode(...units);
}

/** Over cells that are all 0. */
export function unpackTile(tile: Tile, cells: Uint16Array, start: number): void {
  for (let i = 0, at = start; i < tile.length; i++, at += PIXELS_PER_UNIT) {
    const unit = tile.charCodeAt(i);
    if (unit === 0) continue;
    cells[at] = unit & MATERIAL_MASK;
    cells[at + 1] = (unit >> 4) & MATERIAL_MASK;
    cells[at + 2] = (unit >> 8) & MATERIAL_MASK;
    cells[at + 3] = unit >> 12;
  }
}

/** The material of a pixel that is on the map. */
export function storedMaterial(store: TileStore, x: number, y: number): Material {
  const index = indexInTile(x, y);
  const unit = store.rows[y >> TILE_SHIFT][x >> TILE_SHIFT].charCodeAt(index >> 2);
  return ((unit >> ((index & 3) * MATERIAL_BITS)) & MATERIAL_MASK) as Material;
}

/** A sum needs only the pixels that change, so a hash of a world does not read the whole map. */
export function pixelWeight(index: number, lane: 0 | 1): number {
  const spread = Math.imul(2 * index + lane + 1, 0x9e3779b1);
  const mixed = Math.imul(spread ^ (spread >>> 15), 0x85ebca6b);
  return mixed ^ (mixed >>> 13);
}

function digestPixels(pixels: Uint8Array): Digest {
  let first = 0;
  let second = 0;
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] === 0) continue;
    first = (first + Math.imul(pixels[index], pixelWeight(index, 0))) | 0;
    second = (second + Math.imul(pixels[index], pixelWeight(index, 1))) | 0;
  }
  return [first, second];
}

// Whole maps go a line at a time: a small function that is called often is compiled early.

/** Packs line `y` of a map into the units of its row of tiles. */
function packLine(line: Uint8Array, y: number, units: Uint16Array): void {
  const first = indexInTile(0, y) / PIXELS_PER_UNIT;
  for (let x = 0, start = first; x < line.length; start += TILE_UNITS) {
    for (let at = start; at < start + UNITS_ACROSS; at++, x += PIXELS_PER_UNIT)
      units[at] = line[x] | (line[x + 1] << 4) | (line[x + 2] << 8) | (line[x + 3] << 12);
  }
}

function unpackLine(tiles: readonly Tile[], y: number, line: Uint8Array): void {
  const first = indexInTile(0, y) / PIXELS_PER_UNIT;
  for (let x = 0, column = 0; column < tiles.length; column++) {
    for (let at = first; at < first + UNITS_ACROSS; at++, x += PIXELS_PER_UNIT) {
      const unit = tiles[column].charCodeAt(at);
      line[x] = unit & MATERIAL_MASK;
      line[x + 1] = (unit >> 4) & MATERIAL_MASK;
      line[x + 2] = (unit >> 8) & MATERIAL_MASK;
      line[x + 3] = unit >> 12;
    }
  }
}

/** Cuts pixels, by rows, into tiles. What a tile covers beyond the map is adamantite. */
export function storePixels(pixels: Uint8Array, width: number, height: number): TileStore {
  const columns = tilesAcross(width);
  const line = new Uint8Array(columns * TILE_SIDE);
  const units = new Uint16Array(columns * TILE_UNITS);
  const unitsByTile = Array.from({ length: columns }, (_, column) =>
    units.subarray(column * TILE_UNITS, (column + 1) * TILE_UNITS),
  );
  const rows = Array.from({ length: tilesAcross(height) }, (_, row) => {
    for (let y = row * TILE_SIDE; y < (row + 1) * TILE_SIDE; y++) {
      line.fill(Material.Adamantite).set(pixels.subarray(y * width, (y + 1) * width));
      packLine(line, y, units);
    }
    return unitsByTile.map((own): Tile => Reflect.apply(String.fromCharCode, undefined, own));
  });
  return { rows, digest: digestPixels(pixels) };
}

export function loadPixels(store: TileStore, width: number, height: number): Uint8Array {
  const pixels = new Uint8Array(width * height);
  const line = new Uint8Array(tilesAcross(width) * TILE_SIDE);
  for (let y = 0; y < height; y++) {
    unpackLine(store.rows[y >> TILE_SHIFT], y, line);
    pixels.set(line.subarray(0, width), y * width);
  }
  return pixels;
}
