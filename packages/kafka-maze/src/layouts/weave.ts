import { DOWN, LEFT, NO_ROOM, OPEN, RIGHT, SIDE_COUNT, UP, WALL } from '../constants.ts';
import { kruskal } from '../generate/algorithms/kruskal.ts';
import { createSets, findRoot, merge, type Sets } from '../generate/algorithms/sets.ts';
import { opposite } from '../generate/draft.ts';
import { fraction } from '../generate/table.ts';
import { type Carving, linkedDraft } from './drafts.ts';
import type { LayoutData } from './layout.ts';

/** The links of a woven layout without its tunnels, which algorithms must not open. */
export function surfaceLinks({ starts, links }: LayoutData): Int32Array {
  const surface = links.slice();
  for (let room = 0; room < starts.length - 1; room++) {
    surface.fill(NO_ROOM, starts[room] + SIDE_COUNT, starts[room] + 2 * SIDE_COUNT);
  }
  return surface;
}

/** With eight rooms round it and no stairs, a crossing parts nothing. */
function hasSpace({ starts, links }: LayoutData, room: number): boolean {
  for (let side = 0; side < SIDE_COUNT; side++) {
    const next = links[starts[room] + side];
    if (next === NO_ROOM || links[starts[next] + ((side + 1) % SIDE_COUNT)] === NO_ROOM)
      return false;
  }
  for (let slot = starts[room] + 2 * SIDE_COUNT; slot < starts[room + 1]; slot++) {
    if (links[slot] !== NO_ROOM) return false;
  }
  return true;
}

function wouldLoop(sets: Sets, beside: readonly number[]): boolean {
  const [up, right, down, left] = beside.map((room) => findRoot(sets, room));
  const joinSameSets = (up === left && down === right) || (up === right && down === left);
  return up === down || left === right || joinSameSets;
}

/** Opens the crossings in closed walls, and gives the links that are left to use. */
function placeCrossings({ data, walls, stream }: Carving, sets: Sets): Int32Array {
  const { starts, links, doors, weave } = data;
  const usable = surfaceLinks(data);
  const isBesideCrossing = new Uint8Array(sets.length);
  for (let room = 0; room < sets.length; room++) {
    if (fraction(stream) >= weave || isBesideCrossing[room]) continue;
    const beside = [UP, RIGHT, DOWN, LEFT].map((side) => links[starts[room] + side]);
    if (!hasSpace(data, room) || wouldLoop(sets, beside)) continue;
    for (const over of stream.next() < 0 ? [UP, DOWN] : [RIGHT, LEFT]) {
      walls[doors[starts[room] + over]] = OPEN;
      merge(sets, room, beside[over]);
      const under = (over + 1) % SIDE_COUNT;
      const mouth = starts[beside[under]] + opposite(under);
      usable[starts[room] + under] = NO_ROOM;
      usable[mouth] = NO_ROOM;
      usable[mouth + SIDE_COUNT] = links[mouth + SIDE_COUNT];
      walls[doors[mouth + SIDE_COUNT]] = OPEN;
      merge(sets, beside[under], links[mouth + SIDE_COUNT]);
    }
    for (const next of beside) isBesideCrossing[next] = 1;
  }
  return usable;
}

/**
 * Builds a carved maze again round crossings, from as many of its passages as make no loop, so that
 * it keeps the texture of any algorithm. Gives the links that may still be opened.
 */
export function weaveCrossings(carving: Carving): Int32Array {
  const { data, walls } = carving;
  const { starts, doors } = data;
  const carved = walls.slice();
  walls.fill(WALL);
  const sets = createSets(starts.length - 1);
  const usable = placeCrossings(carving, sets);
  for (let room = 0; room < sets.length; room++) {
    for (let slot = starts[room]; slot < starts[room + 1]; slot++) {
      if (usable[slot] < room || carved[doors[slot]] !== OPEN) continue;
      if (merge(sets, room, usable[slot])) walls[doors[slot]] = OPEN;
    }
  }
  kruskal(linkedDraft(carving, usable));
  return usable;
}
