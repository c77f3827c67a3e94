import { Material } from './material.ts';
import { MapLimits, type Terrain } from './terrain.ts';
import {
  indexInTile,
  MATERIAL_MASK,
  packTile,
  pixelWeight,
  TILE_PIXELS,
  TILE_SHIFT,
  type Tile,
  unpackTile,
} from './tiles.ts';

const TILES_PER_ROW = MapLimits.MaxSide >> TILE_SHIFT;
const FEWEST_TILES = 4;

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
  cellsUsed: number;
  /** Where each tile starts in `cells`, or 0. A row of adamantite lies above and below the map. */
  readonly starts: Int32Array;
  /** The tiles changed since the last seal, as a list and as a flag for each. */
  changed: number[];
  readonly dirty: Uint8Array;
  readonly digest: Int32Array;
}

export function openTerrain(terrain: Terrain, expectedTiles: number = 0): TerrainDraft {
  const tiles = (terrain.internal.rows.length + 2) * TILES_PER_ROW;
  return {
    sealed: terrain,
    width: terrain.width,
    cells: new Uint16Array((FEWEST_TILES + expectedTiles) * TILE_PIXELS),
    cellsUsed: TILE_PIXELS,
    starts: new Int32Array(tiles),
    changed: [],
    dirty: new Uint8Array(tiles),
    digest: Int32Array.from(terrain.internal.digest),
  };
}

export function tileNumber(x: number, y: number): number {
  return ((y >> TILE_SHIFT) + 1) * TILES_PER_ROW + (x >> TILE_SHIFT);
}

function loadTile(draft: TerrainDraft, x: number, y: number): number {
  const start = draft.cellsUsed;
  if (start === draft.cells.length) {
    const larger = new Uint16Array(2 * start);
    larger.set(draft.cells);
    draft.cells = larger;
  }
  draft.cellsUsed += TILE_PIXELS;
  const tiles = draft.sealed.internal.rows[y >> TILE_SHIFT];
  if (tiles) unpackTile(tiles[x >> TILE_SHIFT], draft.cells, start);
  else draft.cells.fill(Material.Adamantite, start, start + TILE_PIXELS);
  draft.starts[tileNumber(x, y)] = start;
  return start;
}

/** Where a pixel is in `draft.cells`. x may be up to a turn off the map, and y up to a tile. */
export function cellIndex(draft: TerrainDraft, x: number, y: number): number {
  const column = x < 0 ? x + draft.width : x >= draft.width ? x - draft.width : x;
  return (
    (draft.starts[tileNumber(column, y)] || loadTile(draft, column, y)) + indexInTile(column, y)
  );
}

export function cellAt(draft: TerrainDraft, x: number, y: number): number {
  const index = cellIndex(draft, x, y);
  return draft.cells[index];
}

/** Changes a pixel that is on the map, x being already wrapped, and gives its `cellIndex`. */
export function setMaterial(draft: TerrainDraft, x: number, y: number, material: Material): number {
  const index = cellIndex(draft, x, y);
  const change = material - (draft.cells[index] & MATERIAL_MASK);
  if (change === 0) return index;
  draft.cells[index] += change;
  const tile = tileNumber(x, y);
  if (draft.dirty[tile] === 0) draft.changed.push(tile);
  draft.dirty[tile] = 1;
  draft.digest[0] += Math.imul(change, pixelWeight(y * draft.width + x, 0));
  draft.digest[1] += Math.imul(change, pixelWeight(y * draft.width + x, 1));
  return index;
}

/** The terrain as it stands, sharing every unchanged tile and row. The draft stays usable. */
export function sealTerrain(draft: TerrainDraft): Terrain {
  if (draft.changed.length === 0) return draft.sealed;
  const before = draft.sealed.internal.rows;
  const rows = before.slice();
  for (const number of draft.changed) {
    const row = Math.floor(number / TILES_PER_ROW) - 1;
    if (rows[row] === before[row]) rows[row] = before[row].slice();
    (rows[row] as Tile[])[number % TILES_PER_ROW] = packTile(draft.cells, draft.starts[number]);
  }
  draft.changed = [];
  draft.dirty.fill(0);
  draft.sealed = {
    ...draft.sealed,
    internal: { rows, digest: [draft.digest[0], draft.digest[1]] },
  };
  return draft.sealed;
}
