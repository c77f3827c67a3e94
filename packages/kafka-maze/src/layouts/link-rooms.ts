import { NO_ROOM, SIDE_COUNT, UINT32_COUNT } from '../constants.ts';
import { hash } from '../generate/hash.ts';
import type { Links } from './layout.ts';
import type { Shape } from './shapes/shape.ts';

export const STAIR_SIDES = 2;

/** The rooms of a layout, before they are linked. */
export interface Building {
  readonly shape: Shape;
  readonly floors: number;
  /** The cell of each room, and the room of each cell or NO_ROOM. Cells are counted through floors. */
  readonly cells: Int32Array;
  readonly roomAt: Int32Array;
}

/** 1 for each cell that has stairs to the cell above: a fixed scatter, with one on every floor. */
function placeStairs({ shape, floors, roomAt }: Building, share: number): Uint8Array {
  const stairs = new Uint8Array(floors > 1 ? roomAt.length : 0);
  for (let floor = 0; floor < floors - 1; floor++) {
    let [surest, least] = [NO_ROOM, Infinity];
    for (let cell = floor * shape.cells; cell < (floor + 1) * shape.cells; cell++) {
      if (roomAt[cell] === NO_ROOM || roomAt[cell + shape.cells] === NO_ROOM) continue;
      const rank = hash(cell, 1, 1) >>> 0;
      if (rank < share * UINT32_COUNT) stairs[cell] = 1;
      if (rank < least) [surest, least] = [cell, rank];
    }
    if (surest !== NO_ROOM) stairs[surest] = 1;
  }
  return stairs;
}

/** Gives each link a door, which it shares with the link back. */
function numberDoors(starts: Int32Array, links: Int32Array): Links {
  const doors = new Int32Array(links.length);
  let doorCount = 1;
  for (let room = 0; room < starts.length - 1; room++) {
    for (let slot = starts[room]; slot < starts[room + 1]; slot++) {
      if (links[slot] < room) continue;
      let back = starts[links[slot]];
      while (links[back] !== room) back++;
      doors[slot] = doorCount;
      doors[back] = doorCount++;
    }
  }
  return { starts, links, doors, doorCount };
}

export function linkRooms(building: Building, woven: boolean, stairShare: number): Links {
  const { shape, floors, cells, roomAt } = building;
  const stairs = placeStairs(building, stairShare);
  const extraSides = (woven ? SIDE_COUNT : 0) + (floors > 1 ? STAIR_SIDES : 0);
  const starts = new Int32Array(cells.length + 1);
  for (let room = 0; room < cells.length; room++) {
    starts[room + 1] = starts[room] + shape.sides(cells[room] % shape.cells) + extraSides;
  }
  const links = new Int32Array(starts[cells.length]).fill(NO_ROOM);
  for (let room = 0; room < cells.length; room++) {
    const cell = cells[room] % shape.cells;
    const ground = cells[room] - cell;
    for (let side = 0, sides = shape.sides(cell); side < sides; side++) {
      const next = shape.neighbour(cell, side);
      if (next === NO_ROOM || roomAt[ground + next] === NO_ROOM) continue;
      links[starts[room] + side] = roomAt[ground + next];
      const beyond = woven ? shape.neighbour(next, side) : NO_ROOM;
      if (beyond !== NO_ROOM) links[starts[room] + SIDE_COUNT + side] = roomAt[ground + beyond];
    }
    if (floors > 1 && stairs[cells[room]]) {
      const above = roomAt[cells[room] + shape.cells];
      links[starts[room + 1] - STAIR_SIDES] = above;
      links[starts[above + 1] - 1] = room;
    }
  }
  return numberDoors(starts, links);
}
