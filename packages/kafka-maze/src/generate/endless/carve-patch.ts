import { openStream } from '@retro/rng';
import { DOWN, NO_ROOM, OPEN, RIGHT, WALL } from '../../constants.ts';
import { merge, type Sets } from '../algorithms/sets.ts';
import { carveJoined } from '../carve-joined.ts';
import type { MazeAlgorithm } from '../draft.ts';
import { roomCell, tileDraft } from '../tiles.ts';
import { type Area, REACH, type Site } from './patches.ts';

/** The rooms round a window, as they are carved. */
export interface Land extends Area {
  readonly owners: Int32Array;
  /** For each room, the bits `1 << RIGHT` and `1 << DOWN` of its open doors. */
  readonly ways: Uint8Array;
  /** The rooms that are joined inside a patch. Fraying may leave a patch in several pieces. */
  readonly pieces: Sets;
}

/** The rectangle round a patch. */
function boundsOf({ columns, rows, owners }: Land, site: Site, index: number): Area {
  let [left, top, right, bottom] = [columns, rows, -1, -1];
  for (let row = site.row - REACH; row <= site.row + REACH; row++) {
    for (let column = site.column - REACH; column <= site.column + REACH; column++) {
      if (owners[row * columns + column] !== index) continue;
      left = Math.min(left, column);
      right = Math.max(right, column);
      top = Math.min(top, row);
      bottom = row;
    }
  }
  return { left, top, columns: right + 1 - left, rows: bottom + 1 - top };
}

/**
 * Runs the algorithm on one patch, as a mask, and joins whatever it leaves apart. Gives the chance
 * with which doors in the patch's border must open to look like those inside: 0 if it has no loop.
 */
export function carvePatch(
  land: Land,
  site: Site,
  index: number,
  { algorithm, wallChance }: { algorithm: MazeAlgorithm; wallChance: number },
): number {
  const bounds = boundsOf(land, site, index);
  // With a room to spare all round, corridors that hug the edge of a draft fall outside the patch.
  const [columns, rows] = [bounds.columns + 2, bounds.rows + 2];
  const [width, height] = [2 * columns + 1, 2 * rows + 1];
  const corner = (bounds.top - 1) * land.columns + bounds.left - 1;
  const mask = new Uint8Array(width * height);
  const inside: number[] = [];
  const onLand = (room: number): number =>
    corner + Math.floor(room / columns) * land.columns + (room % columns);
  for (let room = 0; room < columns * rows; room++) {
    if (land.owners[onLand(room)] === index) inside.push(room);
    else mask[roomCell(width, columns, room)] = WALL;
  }

  const draft = tileDraft(width, height, false, mask, wallChance, openStream(site.rng));
  carveJoined(draft, algorithm);

  let doors = 0;
  let opened = 0;
  for (const room of inside) {
    for (let side = RIGHT; side <= DOWN; side++) {
      const next = draft.neighbour(room, side);
      if (next === NO_ROOM) continue;
      doors++;
      if (draft.cells[draft.door(room, side)] !== OPEN) continue;
      opened++;
      land.ways[onLand(room)] |= 1 << side;
      merge(land.pieces, onLand(room), onLand(next));
    }
  }
  const loops = opened - (inside.length - 1);
  return loops > 0 ? Math.min(opened / doors, (2 * loops) / (doors - opened + loops)) : 0;
}
