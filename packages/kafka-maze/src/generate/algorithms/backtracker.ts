import type { MazeDraft } from '../draft.ts';
import { findSlots, openFound, type RoomTable } from '../table.ts';
import { begin, finish } from './carving.ts';
import { findPieces } from './pieces.ts';

const UNVISITED = 0;
const VISITED = 1;

function walkFrom(
  table: RoomTable,
  marks: Uint8Array,
  stack: Int32Array,
  first: number,
  mark: MazeDraft['mark'],
): void {
  mark?.('frontier', first);
  for (let room = first, height = 0; ; ) {
    marks[room] = VISITED;
    const ways = findSlots(table, room, marks, UNVISITED);
    if (ways > 0) {
      // Only a trace needs to come back to a room with no other way.
      stack[height] = room;
      height += mark ? 1 : +(ways > 1);
      room = openFound(table, room, ways);
      mark?.('frontier', room);
    } else {
      mark?.('done', room);
      if (height === 0) return;
      room = stack[--height];
    }
  }
}

/**
 * A depth-first walk that backs up when it is stuck: long winding corridors, and few dead ends.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 * @example
 * ```ts
 * import { backtracker, generateMaze } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: backtracker });
 * ```
 */
export function backtracker(draft: MazeDraft): void {
  begin(draft);
  const marks = new Uint8Array(draft.columns * draft.rows);
  const stack = new Int32Array(marks.length);
  for (const { first } of findPieces(draft))
    walkFrom(draft.table(), marks, stack, first, draft.mark);
  finish(draft, backtracker);
}
