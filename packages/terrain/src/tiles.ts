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
    first = (first + Math.imul(pixels[index], pixelWeight(index, 0))) | 0;
    second = (second + Math.imul(pixels[index], pixelWeight(index, 1))) | 0;
  }
  return [first, second];
}

/** Cuts pixels, by rows, into tiles. What a tile covers beyond the map is adamantite. */
export function storePixels(pixels: Uint8Array, width: number, height: number): TileStore {
  const cells = new Uint16Array(TILE_PIXELS);
  const rows = Array.from({ length: tilesAcross(height) }, (_, row) =>
    Array.from({ length: tilesAcross(width) }, (_, column) => {
      for (let i = 0; i < TILE_PIXELS; i++) {
        const x = (column << TILE_SHIFT) + (i & TILE_MASK);
        const y = (row << TILE_SHIFT) + (i >> TILE_SHIFT);
        cells[i] = x < width && y < height ? pixels[y * width + x] : Material.Adamantite;
      }
      return packTile(cells, 0);
    }),
  );
  return { rows, digest: digestPixels(pixels) };
}

export function loadPixels(store: TileStore, width: number, height: number): Uint8Array {
  const pixels = new Uint8Array(width * height);
  const cells = new Uint16Array(TILE_PIXELS);
  for (const [row, tiles] of store.rows.entries()) {
    for (const [column, tile] of tiles.entries()) {
      unpackTile(tile, cells, 0);
      const left = column << TILE_SHIFT;
      const right = Math.min(width, left + TILE_SIDE);
      for (let y = row << TILE_SHIFT; y < Math.min(height, (row + 1) << TILE_SHIFT); y++) {
        for (let x = left; x < right; x++) pixels[y * width + x] = cells[indexInTile(x, y)];
      }
    }
  }
  return pixels;
}
