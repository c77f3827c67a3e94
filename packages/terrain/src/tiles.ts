import { Material } from './material.ts';

export const TILE_SHIFT = 4;
export const TILE_SIDE = 1 << TILE_SHIFT;
export const TILE_MASK = TILE_SIDE - 1;
export const TILE_PIXELS = TILE_SIDE * TILE_SIDE;
export const MATERIAL_BITS = 4;
export const MATERIAL_MASK = (1 << MATERIAL_BITS) - 1;
const PIXELS_PER_UNIT = 4;

/**
 * 16 × 16 pixels by rows, four to a code unit. A string cannot be changed, so states can share it,
 * and it weighs a third of a typed array.
 */
export type Tile = string;

/** The sum over all pixels of material × `pixelWeight`, in two lanes of 32 bits. */
export type Digest = readonly [number, number];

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
  const units: number[] = [];
  for (let at = start; at < start + TILE_PIXELS; at += PIXELS_PER_UNIT) {
    units.push(
      (cells[at] & MATERIAL_MASK) |
        ((cells[at + 1] & MATERIAL_MASK) << 4) |
        ((cells[at + 2] & MATERIAL_MASK) << 8) |
        ((cells[at + 3] & MATERIAL_MASK) << 12),
    );
  }
  return String.fromCharCode(...units);
}

export function unpackTile(tile: Tile, cells: Uint16Array, start: number): void {
  for (let i = 0, at = start; i < tile.length; i++, at += PIXELS_PER_UNIT) {
    const unit = tile.charCodeAt(i);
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

/** Calls `copy` for each row of a tile that is on the map. Small functions are compiled early. */
function forEachRow(
  column: number,
  row: number,
  width: number,
  height: number,
  copy: (onMap: number, inTile: number, length: number) => void,
): void {
  const left = column << TILE_SHIFT;
  const top = row << TILE_SHIFT;
  const length = Math.min(TILE_SIDE, width - left);
  for (let y = top; y < Math.min(height, top + TILE_SIDE); y++)
    copy(y * width + left, indexInTile(left, y), length);
}

/** Cuts pixels, by rows, into tiles. What a tile covers beyond the map is adamantite. */
export function storePixels(pixels: Uint8Array, width: number, height: number): TileStore {
  const cells = new Uint16Array(TILE_PIXELS);
  const copy = (onMap: number, inTile: number, length: number): void =>
    cells.set(pixels.subarray(onMap, onMap + length), inTile);
  const rows = Array.from({ length: tilesAcross(height) }, (_, row) =>
    Array.from({ length: tilesAcross(width) }, (_, column) => {
      cells.fill(Material.Adamantite);
      forEachRow(column, row, width, height, copy);
      return packTile(cells, 0);
    }),
  );
  return { rows, digest: digestPixels(pixels) };
}

export function loadPixels(store: TileStore, width: number, height: number): Uint8Array {
  const pixels = new Uint8Array(width * height);
  const cells = new Uint16Array(TILE_PIXELS);
  const copy = (onMap: number, inTile: number, length: number): void =>
    pixels.set(cells.subarray(inTile, inTile + length), onMap);
  let unpacked: Tile | undefined;
  for (const [row, tiles] of store.rows.entries()) {
    for (const [column, tile] of tiles.entries()) {
      // Most tiles are all air or all rock, like the one before.
      if (tile !== unpacked) unpackTile(tile, cells, 0);
      unpacked = tile;
      forEachRow(column, row, width, height, copy);
    }
  }
  return pixels;
}
