import { DOWN, NO_ROOM, OPEN, RIGHT, SIDE_COUNT, WALL } from '../constants.ts';
import type { MazeDraft } from '../generation/draft.ts';

/** Sets of rooms. A set's root holds minus its size, and any other room holds its parent. */
type Sets = Int32Array;

function findRoot(sets: Sets, room: number): number {
  let root = room;
  while (sets[root] >= 0) {
    const parent = sets[root];
    if (sets[parent] >= 0) sets[root] = sets[parent];
    root = parent;
  }
  return root;
}

/** Merges the sets of two rooms, and tells whether they were apart. */
function merge(sets: Sets, one: number, other: number): boolean {
  const a = findRoot(sets, one);
  const b = findRoot(sets, other);
  if (a === b) return false;
  const larger = sets[a] <= sets[b] ? a : b;
  const smaller = a + b - larger;
  sets[larger] += sets[smaller];
  sets[smaller] = larger;
  return true;
}

/**
 * Opens doors in a random order, unless they would make a loop: an even texture of short dead ends.
 * It keeps the doors that are open already, so it can finish what another algorithm began.
 */
export function kruskal(draft: MazeDraft): void {
  const { columns, rows, cells, random, neighbour, door } = draft;
  const sets = new Int32Array(columns * rows).fill(-1);
  const closedDoors = new Int32Array(2 * sets.length);
  let count = 0;
  for (let room = 0; room < sets.length; room++) {
    for (let side = RIGHT; side <= DOWN; side++) {
      const next = neighbour(room, side);
      if (next === NO_ROOM) continue;
      if (cells[door(room, side)] === OPEN) merge(sets, room, next);
      else {
        // Shuffled as they are listed.
        const place = Math.floor(random() * (count + 1));
        closedDoors[count++] = closedDoors[place];
        closedDoors[place] = room * SIDE_COUNT + side;
      }
    }
  }
  for (let i = 0; i < count; i++) {
    const room = (closedDoors[i] / SIDE_COUNT) | 0;
    const side = closedDoors[i] % SIDE_COUNT;
    if (merge(sets, room, neighbour(room, side))) cells[door(room, side)] = OPEN;
  }
  draft.joined = true;
}

/** For algorithms that work by whole rows: cuts out the mask, then joins again what that parted. */
export function fitToMask(draft: MazeDraft): void {
  const { columns, rows, cells, mask, neighbour, door } = draft;
  if (!mask) return;
  for (let room = 0; room < columns * rows; room++) {
    for (let side = RIGHT; side <= DOWN; side++) {
      if (neighbour(room, side) === NO_ROOM) cells[door(room, side)] = WALL;
    }
  }
  kruskal(draft);
}
