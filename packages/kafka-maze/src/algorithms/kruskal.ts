import { DOWN, NO_ROOM, OPEN, RIGHT, SIDE_COUNT } from '../constants.ts';
import { checkDraft, type MazeDraft } from '../generation/draft.ts';
import { createSets, findRoot, merge, type Sets } from './sets.ts';

const NONE = -1;

/** Closed doors in reading order, each with the random rank that sets its turn. */
interface Doors {
  /** The room times four, plus the side. */
  readonly places: Int32Array;
  readonly ranks: Int32Array;
  count: number;
}

/** Ranks the closed doors, and merges the sets of rooms that open ones join. */
function listDoors(draft: MazeDraft, sets: Sets): Doors {
  const { cells, stream, neighbour, door } = draft;
  const places = new Int32Array(2 * sets.length);
  const ranks = new Int32Array(2 * sets.length);
  let count = 0;
  for (let room = 0; room < sets.length; room++) {
    for (let side = RIGHT; side <= DOWN; side++) {
      const next = neighbour(room, side);
      if (next === NO_ROOM) continue;
      if (cells[door(room, side)] === OPEN) merge(sets, room, next);
      else {
        places[count] = room * SIDE_COUNT + side;
        ranks[count++] = stream.next();
      }
    }
  }
  return { places, ranks, count };
}

/** Drops the doors inside a set, and notes at each set's root which of its doors ranks first. */
function findFirstDoors(draft: MazeDraft, sets: Sets, doors: Doors, firsts: Int32Array): void {
  const { places, ranks, count } = doors;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const room = places[i] >> 2;
    const a = findRoot(sets, room);
    const b = findRoot(sets, draft.neighbour(room, places[i] % SIDE_COUNT));
    if (a === b) continue;
    if (firsts[a] === NONE || ranks[i] < ranks[firsts[a]]) firsts[a] = kept;
    if (firsts[b] === NONE || ranks[i] < ranks[firsts[b]]) firsts[b] = kept;
    places[kept] = places[i];
    ranks[kept++] = ranks[i];
  }
  doors.count = kept;
}

/**
 * Opens doors in a random order, unless they would make a loop: an even texture of short dead ends.
 * It keeps the doors that are open already, so it can finish what another algorithm began.
 */
export function kruskal(draft: MazeDraft): void {
  checkDraft(draft);
  const sets = createSets(draft.columns * draft.rows);
  const doors = listDoors(draft, sets);
  const firsts = new Int32Array(sets.length).fill(NONE);
  // A set's first door is sure to open when its turn comes, so all of them can open at once (as in
  // Borůvka's method). The maze is the same, and memory is read in order rather than at random.
  while (doors.count > 0) {
    findFirstDoors(draft, sets, doors, firsts);
    for (let root = 0; root < firsts.length; root++) {
      if (firsts[root] === NONE) continue;
      const place = doors.places[firsts[root]];
      merge(sets, place >> 2, draft.open(place >> 2, place % SIDE_COUNT));
      firsts[root] = NONE;
    }
  }
  draft.joined = true;
}
