import { OPEN } from '../../constants.ts';
import type { MazeDraft } from '../draft.ts';
import { doorBase, type RoomTable } from '../table.ts';
import { begin, finish } from './carving.ts';
import { createSets, merge, type Sets } from './sets.ts';

// A closed door is four numbers of a list: the sets on its sides, its random rank and its cell.
const ONE = 0;
const OTHER = 1;
const RANK = 2;
const CELL = 3;
const FIELDS = 4;

const NONE = -1;
const LAST_RANK = 0x7fffffff;

/** Ranks the closed doors in reading order, and merges the sets of rooms that open ones join. */
function listDoors(table: RoomTable, sets: Sets): Int32Array {
  const { kinds, starts, steps, doors, owns, doorCount, cells, stream } = table;
  const list = new Int32Array(FIELDS * doorCount);
  let end = 0;
  for (let room = 0; room < sets.length; room++) {
    const base = doorBase(table, room);
    for (let slot = starts[kinds[room]], last = starts[kinds[room] + 1]; slot < last; slot++) {
      if (!owns[slot]) continue;
      const cell = base + doors[slot];
      if (cells[cell] === OPEN) merge(sets, room, room + steps[slot]);
      else {
        list[end + ONE] = room;
        list[end + OTHER] = room + steps[slot];
        list[end + RANK] = stream.next();
        list[end + CELL] = cell;
        end += FIELDS;
      }
    }
  }
  return list.subarray(0, end);
}

/** Numbers the sets of the first `size` members, and counts them. Each member then holds `~number`. */
function numberSets(sets: Sets, size: number): number {
  let count = 0;
  for (let i = 0; i < size; i++) {
    const isRoot = sets[i] >> 31;
    sets[i] ^= (sets[i] ^ ~count) & isRoot;
    count -= isRoot;
  }
  for (let i = 0; i < size; i++) {
    let held = sets[i];
    while (held >= 0) held = sets[held];
    sets[i] = held;
  }
  return count;
}

/**
 * Renumbers the doors' sets, drops the doors inside a set, and notes how far from the list's
 * end each set's first door is. It goes backwards, so that the earlier of two equal ranks wins.
 */
function findFirstDoors(
  list: Int32Array,
  sets: Sets,
  firsts: Int32Array,
  ranks: Int32Array,
): Int32Array {
  let kept = list.length;
  for (let at = kept - FIELDS; at >= 0; at -= FIELDS) {
    const one = ~sets[list[at + ONE]];
    const other = ~sets[list[at + OTHER]];
    if (one === other) continue;
    const rank = list[at + RANK];
    kept -= FIELDS;
    list[kept + ONE] = one;
    list[kept + OTHER] = other;
    list[kept + RANK] = rank;
    list[kept + CELL] = list[at + CELL];
    offerDoor(firsts, ranks, one, list.length - kept, rank);
    offerDoor(firsts, ranks, other, list.length - kept, rank);
  }
  return list.subarray(kept);
}

/** Keeps the lesser rank without a branch, which a processor would often mispredict. */
function offerDoor(
  firsts: Int32Array,
  ranks: Int32Array,
  set: number,
  place: number,
  rank: number,
): void {
  const isFirst = -+(rank <= ranks[set]) | 0;
  ranks[set] ^= (ranks[set] ^ rank) & isFirst;
  firsts[set] ^= (firsts[set] ^ place) & isFirst;
}

/**
 * A set's first door is sure to open when its turn comes, so all of them can open at once, as in
 * Borůvka's method. The maze is the same, and memory is read in order rather than at random.
 */
function openInRounds({ cells, tracer }: RoomTable, sets: Sets, doors: Int32Array): void {
  const [firsts, ranks] = [new Int32Array(sets.length), new Int32Array(sets.length)];
  const opened: { rank: number; cell: number }[] = [];
  for (let list = doors, count = sets.length; list.length > 0; ) {
    count = numberSets(sets, count);
    list = findFirstDoors(list, sets, firsts.fill(NONE, 0, count), ranks.fill(LAST_RANK, 0, count));
    for (let set = 0; set < count; set++) {
      sets[set] = NONE;
      if (firsts[set] === NONE) continue;
      const at = list.length - firsts[set];
      const other = list[at + ONE] ^ list[at + OTHER] ^ set;
      // Of two sets that choose the same door, the first stays a root.
      sets[set] = other | -(+(firsts[other] === firsts[set]) & +(set < other));
      cells[list[at + CELL]] = OPEN;
      if (tracer) opened.push({ rank: ranks[set], cell: list[at + CELL] });
    }
  }
  // A trace shows the method as it is taught: one door at a time, by rank.
  for (const { cell } of opened.sort((a, b) => a.rank - b.rank)) tracer?.show(cell);
}

/**
 * Opens doors in a random order, unless they would make a loop: an even texture of short dead ends.
 * It counts the doors that are open already, so it can finish what another algorithm began.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 * @example
 * ```ts
 * import { generateMaze, kruskal } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: kruskal });
 * ```
 */
export function kruskal(draft: MazeDraft): void {
  begin(draft);
  const table = draft.table();
  const sets = createSets(table.kinds.length);
  openInRounds(table, sets, listDoors(table, sets));
  finish(draft, kruskal);
}
