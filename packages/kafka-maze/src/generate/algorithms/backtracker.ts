import { UNVISITED, VISITED } from '../../constants.ts';
import type { Draft, MazeDraft } from '../draft.ts';
import { findSlots, openFound } from '../table.ts';
import { begin, finish } from './carving.ts';
import { growPieces } from './pieces.ts';

function walkFrom(draft: Draft, first: number, marks: Uint8Array, stack: Int32Array): void {
  const { mark } = draft;
  const table = draft.table();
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
  growPieces(draft, walkFrom);
  finish(draft, backtracker);
}
