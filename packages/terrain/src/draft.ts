import { Material } from './material.ts';
import { SPOT_TILE_SHIFT, spotOf, tileAt, tileCount } from './spots.ts';
import type { Terrain } from './terrain.ts';
import {
  MATERIAL_MASK,
  packTile,
  pixelWeight,
  TILE_PIXELS,
  type Tile,
  unpackTile,
} from './tiles.ts';

const FEWEST_TILES = 4;

/** What a tile reads as until it is unpacked. It stops any ray or step, whose code then unpacks it. */
const PACKED_CELL = Material.Adamantite;

/**
 * A terrain opened for many quick reads and writes. Tiles are unpacked when first touched, and only
 * those that changed are packed again.
 *
 * A cell's low four bits are its material. The other twelve are the caller's, and are never sealed.
 */
export interface TerrainDraft {
  /** The terrain as last sealed. */
  sealed: Terrain;
  readonly width: number;
  /** Replaced when it grows: read it after `cellIndex`, never before. */
  cells: Uint16Array;
  /** The same memory, two cells at a time. */
  pairs: Int32Array;
  cellsUsed: number;
  /** Each tile's place among those in `cells`; or 0, where a tile of `PACKED_CELL` stands in for it. */
  readonly starts: Uint16Array;
  /** The tiles changed since the last seal. */
  readonly changed: number[];
  /** By their order in `cells`, whether they are among those. */
  readonly isChanged: boolean[];
  readonly digest: Int32Array;
}

export function openTerrain(terrain: Terrain, expectedTiles: number = 0): TerrainDraft {
  // One buffer for both tables, since making one costs as much as a round of a small world.
  const size = (FEWEST_TILES + expectedTiles) * TILE_PIXELS;
  const memory = new Uint16Array(size + tileCount(terrain.width));
  const cells = memory.subarray(0, size);
  return {
    sealed: terrain,
    width: terrain.width,
    cells: cells.fill(PACKED_CELL, 0, TILE_PIXELS),
    pairs: new Int32Array(memory.buffer, 0, size / 2),
    cellsUsed: TILE_PIXELS,
    starts: memory.subarray(size),
    changed: [],
    isChanged: [false],
    digest: new Int32Array(terrain.internal.digest),
  };
}

function loadTile(draft: TerrainDraft, tile: number): void {
  const start = draft.cellsUsed;
  if (start === draft.cells.length) {
    const larger = new Uint16Array(2 * start);
    larger.set(draft.cells);
    draft.cells = larger;
    draft.pairs = new Int32Array(larger.buffer);
  }
  draft.cellsUsed += TILE_PIXELS;
  draft.isChanged.push(false);
  const { row, column } = tileAt(tile);
  const tiles = draft.sealed.internal.rows[row];
  if (tiles) unpackTile(tiles[column], draft.cells, start);
  else draft.cells.fill(Material.Adamantite, start, start + TILE_PIXELS);
  draft.starts[tile] = start >> SPOT_TILE_SHIFT;
}

/** Where a spot is in `cells`. It unpacks nothing, because a loop with a call in it is far slower. */
export function peekIndex(starts: Uint16Array, spot: number): number {
  return (starts[spot >> SPOT_TILE_SHIFT] << SPOT_TILE_SHIFT) | (spot & (TILE_PIXELS - 1));
}

/** Where a spot is in `cells`, its tile being unpacked if need be. */
export function spotIndex(draft: TerrainDraft, spot: number): number {
  const index = peekIndex(draft.starts, spot);
  if (index >= TILE_PIXELS) return index;
  loadTile(draft, spot >> SPOT_TILE_SHIFT);
  return draft.cellsUsed - TILE_PIXELS + index;
}

/** Where a pixel is in `cells`. x may be up to a turn off the map, and y up to a tile. */
export function cellIndex(draft: TerrainDraft, x: number, y: number): number {
  const column = x < 0 ? x + draft.width : x >= draft.width ? x - draft.width : x;
  return spotIndex(draft, spotOf(column, y));
}

export function cellAt(draft: TerrainDraft, x: number, y: number): number {
  const index = cellIndex(draft, x, y);
  return draft.cells[index];
}

/** Changes a pixel that is on the map, x being already wrapped, and gives its `cellIndex`. */
export function setMaterial(draft: TerrainDraft, x: number, y: number, material: Material): number {
  const spot = spotOf(x, y);
  const index = spotIndex(draft, spot);
  const change = material - (draft.cells[index] & MATERIAL_MASK);
  if (change === 0) return index;
  draft.cells[index] += change;
  if (!draft.isChanged[index >> SPOT_TILE_SHIFT]) {
    draft.isChanged[index >> SPOT_TILE_SHIFT] = true;
    draft.changed.push(spot >> SPOT_TILE_SHIFT);
  }
  draft.digest[0] += Math.imul(change, pixelWeight(y * draft.width + x, 0));
  draft.digest[1] += Math.imul(change, pixelWeight(y * draft.width + x, 1));
  return index;
}

/** The terrain as it stands, sharing every unchanged tile and row. The draft stays usable. */
export function sealTerrain(draft: TerrainDraft): Terrain {
  if (draft.changed.length === 0) return draft.sealed;
  const before = draft.sealed.internal.rows;
  const rows = before.slice();
  for (const tile of draft.changed) {
    const { row, column } = tileAt(tile);
    if (rows[row] === before[row]) rows[row] = before[row].slice();
    (rows[row] as Tile[])[column] = packTile(draft.cells, draft.starts[tile] * TILE_PIXELS);
    draft.isChanged[draft.starts[tile]] = false;
  }
  draft.changed.length = 0;
  draft.sealed = {
    ...draft.sealed,
    internal: { rows, digest: [draft.digest[0], draft.digest[1]] },
  };
  return draft.sealed;
}
