import { DOWN, NO_ROOM, OPEN, RIGHT } from '../../constants.ts';
import type { MazeDraft } from '../draft.ts';
import { begin, beyond, finish } from './carving.ts';
import { createSets, findRoot, merge, type Sets } from './sets.ts';

const NONE = -1;

/** Closed doors in reading order, each with the random rank that sets its turn. */
interface Doors {
  readonly rooms: Int32Array;
  readonly sides: Uint16Array;
  readonly ranks: Int32Array;
  count: number;
}

/** Ranks the closed doors, and merges the sets of rooms that open ones join. */
function listDoors(draft: MazeDraft, sets: Sets): Doors {
  const { cells, stream, neighbour, door, sides: sidesOf } = draft;
  const most = sidesOf ? cells.length : 2 * sets.length;
  const rooms = new Int32Array(most);
  const sides = new Uint16Array(most);
  const ranks = new Int32Array(most);
  let count = 0;
  for (let room = 0; room < sets.length; room++) {
    // Each door once: from its left or top on tiles, and else from the earlier of its rooms.
    const lastSide = sidesOf ? sidesOf(room) - 1 : DOWN;
    for (let side = sidesOf ? 0 : RIGHT; side <= lastSide; side++) {
      const next = neighbour(room, side);
      if (next === NO_ROOM || (sidesOf && next < room)) continue;
      if (cells[door(room, side)] === OPEN) merge(sets, room, next);
      else {
        rooms[count] = room;
        sides[count] = side;
        ranks[count++] = stream.next();
      }
    }
  }
  return { rooms, sides, ranks, count };
}

/** Drops the doors inside a set, and notes at each set's root which of its doors ranks first. */
function findFirstDoors(draft: MazeDraft, sets: Sets, doors: Doors, firsts: Int32Array): void {
  const { rooms, sides, ranks, count } = doors;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const a = findRoot(sets, rooms[i]);
    const b = findRoot(sets, beyond(draft, rooms[i], sides[i]));
    if (a === b) continue;
    if (firsts[a] === NONE || ranks[i] < ranks[firsts[a]]) firsts[a] = kept;
    if (firsts[b] === NONE || ranks[i] < ranks[firsts[b]]) firsts[b] = kept;
    rooms[kept] = rooms[i];
    sides[kept] = sides[i];
    ranks[kept++] = ranks[i];
  }
  doors.count = kept;
}

/**
 * A set's first door is sure to open when its turn comes, so all of them can open at once (as in
 * Borůvka's method). The maze is the same, and memory is read in order rather than at random.
 */
function openInRounds(draft: MazeDraft, sets: Sets, doors: Doors): void {
  const firsts = new Int32Array(sets.length).fill(NONE);
  while (doors.count > 0) {
    findFirstDoors(draft, sets, doors, firsts);
    for (let root = 0; root < firsts.length; root++) {
      const first = firsts[root];
      if (first === NONE) continue;
      merge(sets, doors.rooms[first], draft.open(doors.rooms[first], doors.sides[first]));
      firsts[root] = NONE;
    }
  }
}

/** The method as it is taught, for traces. */
function openInTurn(draft: MazeDraft, sets: Sets, { rooms, sides, ranks, count }: Doors): void {
  const turns = Array.from({ length: count }, (_, i) => i).sort((a, b) => ranks[a] - ranks[b]);
  for (const i of turns) {
    const next = draft.neighbour(rooms[i], sides[i]);
    if (findRoot(sets, rooms[i]) === findRoot(sets, next)) continue;
    merge(sets, rooms[i], draft.open(rooms[i], sides[i]));
  }
}

/** Opens the fewest doors that join every region to the others, chosen at random. */
export function openPockets(draft: MazeDraft): void {
  const { columns, rows, cells, stream, neighbour, door, mark } = draft;
  const sets = createSets(columns * rows);
  const closed: number[] = [];
  for (let room = 0; room < sets.length; room++) {
    for (let side = RIGHT; side <= DOWN; side++) {
      const next = neighbour(room, side);
      if (next === NO_ROOM) continue;
      if (cells[door(room, side)] === OPEN) merge(sets, room, next);
      else closed.push(4 * room + side);
    }
  }
  const between = Int32Array.from(closed).filter(
    (slot) => findRoot(sets, slot >> 2) !== findRoot(sets, neighbour(slot >> 2, slot & 3)),
  );
  (mark ? openInTurn : openInRounds)(draft, sets, {
    rooms: between.map((slot) => slot >> 2),
    sides: Uint16Array.from(between, (slot) => slot & 3),
    ranks: between.map(() => stream.next()),
    count: between.length,
  });
}

/**
 * Opens doors in a random order, unless they would make a loop: an even texture of short dead ends.
 * It counts the doors that are open already, so it can finish what another algorithm began.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 */
export function kruskal(draft: MazeDraft): void {
  const { columns, rows, mark } = begin(draft);
  const sets = createSets(columns * rows);
  (mark ? openInTurn : openInRounds)(draft, sets, listDoors(draft, sets));
  finish(draft, kruskal);
}
