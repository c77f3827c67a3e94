import { checkNumber, checkObject } from '@private/checks';
import { NO_ROOM } from '../../constants.ts';
import type { MazeAlgorithm, MazeDraft } from '../draft.ts';
import { begin, below, chooseSide, finish, NO_SIDE } from './carving.ts';
import { findPieces } from './pieces.ts';

const UNVISITED = 0;
const VISITED = 1;
const DEFAULT_NEWEST = 0.5;

/** The options of {@link growingTreeWith}. */
export interface GrowingTreeOptions {
  /** The chance of growing from the newest room, and not from a random one. Default 0.5. */
  readonly newest?: number;
}

/** Gives the new length. */
function closeGaps(rooms: Int32Array, length: number): number {
  let kept = 0;
  for (let i = 0; i < length; i++) if (rooms[i] !== NO_ROOM) rooms[kept++] = rooms[i];
  return kept;
}

function grow(draft: MazeDraft, newest: number): void {
  const { columns, rows, random, open, mark } = begin(draft);
  const marks = new Uint8Array(columns * rows);
  const found: number[] = [];
  // Oldest first. A spent room leaves a gap, since closing each gap at once would take the square.
  const active = new Int32Array(marks.length);
  let length = 0;
  let gaps = 0;
  const add = (room: number): void => {
    marks[room] = VISITED;
    active[length++] = room;
    mark?.('frontier', room);
  };
  for (const { first } of findPieces(draft)) {
    add(first);
    while (length > 0) {
      let chosen = random() < newest ? length - 1 : below(draft, length);
      while (active[chosen] === NO_ROOM) chosen = below(draft, length);
      const room = active[chosen];
      const side = chooseSide(draft, room, marks, UNVISITED, found);
      if (side !== NO_SIDE) {
        add(open(room, side));
        continue;
      }
      mark?.('done', room);
      active[chosen] = NO_ROOM;
      for (gaps++; length > 0 && active[length - 1] === NO_ROOM; gaps--) length--;
      if (2 * gaps > length) {
        length = closeGaps(active, length);
        gaps = 0;
      }
    }
  }
}

/**
 * Grows from its newest room half of the time, and else from a random one: short winding branches.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 */
export function growingTree(draft: MazeDraft): void {
  grow(draft, DEFAULT_NEWEST);
  finish(draft, growingTree);
}

/**
 * Makes a {@link growingTree} with another mix. With `newest` at 1 its mazes look like those of
 * {@link backtracker}, and at 0 they spread from the centre like those of {@link prim}.
 *
 * @group Choose an algorithm
 * @throws RangeError or TypeError for a bad option.
 * @example
 * ```ts
 * import { generateMaze, growingTreeWith } from '@retro/kafka-maze';
 *
 * const winding = generateMaze({ seed: 1, algorithm: growingTreeWith({ newest: 0.9 }) });
 * ```
 */
export function growingTreeWith(options: GrowingTreeOptions = {}): MazeAlgorithm {
  const { newest = DEFAULT_NEWEST } = checkObject('options', options);
  checkNumber('newest', newest, 0, 1);
  return function mixedGrowingTree(draft: MazeDraft): void {
    grow(draft, newest);
    finish(draft, mixedGrowingTree);
  };
}
