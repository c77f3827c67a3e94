import { checkNumber, checkObject } from '@private/checks';
import { NO_ROOM, UNVISITED, VISITED } from '../../constants.ts';
import type { Draft, MazeAlgorithm, MazeDraft } from '../draft.ts';
import { below, findSlots, fraction, openFound } from '../table.ts';
import { begin, finish } from './carving.ts';
import { growPieces } from './pieces.ts';

const DEFAULT_NEWEST = 0.5;

/** The options of {@link growingTreeWith}. */
export interface GrowingTreeOptions {
  /** The chance of growing from the newest room, and not from a random one. Default 0.5. */
  readonly newest?: number;
}

/** Gives the new length. */
function closeGaps(rooms: Int32Array, length: number): number {
  let kept = 0;
  for (let i = 0; i < length; i++) {
    rooms[kept] = rooms[i];
    kept += +(rooms[i] !== NO_ROOM);
  }
  return kept;
}

/** `active` has the oldest first. A spent room leaves a gap, as closing each at once would be slow. */
function growFrom(
  draft: Draft,
  first: number,
  marks: Uint8Array,
  active: Int32Array,
  newest: number = DEFAULT_NEWEST,
): void {
  const { stream, mark } = draft;
  const table = draft.table();
  marks[first] = VISITED;
  active[0] = first;
  mark?.('frontier', first);
  for (let length = 1, gaps = 0; length > 0; ) {
    let chosen = fraction(stream) < newest ? length - 1 : below(stream, length);
    while (active[chosen] === NO_ROOM) chosen = below(stream, length);
    const room = active[chosen];
    const ways = findSlots(table, room, marks, UNVISITED);
    if (ways > 0) {
      const next = openFound(table, room, ways);
      marks[next] = VISITED;
      active[length++] = next;
      mark?.('frontier', next);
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

/**
 * Grows from its newest room half of the time, and else from a random one: short winding branches.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 * @example
 * ```ts
 * import { generateMaze, growingTree } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: growingTree });
 * ```
 */
export function growingTree(draft: MazeDraft): void {
  begin(draft);
  growPieces(draft, growFrom);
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
    begin(draft);
    growPieces(draft, (...piece) => growFrom(...piece, newest));
    finish(draft, mixedGrowingTree);
  };
}
