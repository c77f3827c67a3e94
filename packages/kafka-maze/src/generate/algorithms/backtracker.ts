import type { MazeDraft } from '../draft.ts';
import { begin, chooseSide, finish, NO_SIDE } from './carving.ts';
import { findPieces } from './pieces.ts';

const UNVISITED = 0;
const VISITED = 1;

/**
 * A depth-first walk that backs up when it is stuck: long winding corridors, and few dead ends.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 */
export function backtracker(draft: MazeDraft): void {
  const { columns, rows, mark } = begin(draft);
  const marks = new Uint8Array(columns * rows);
  const stack = new Int32Array(marks.length);
  const found: number[] = [];
  for (const { first } of findPieces(draft)) {
    marks[first] = VISITED;
    stack[0] = first;
    mark?.('frontier', first);
    for (let top = 0; top >= 0; ) {
      const room = stack[top];
      const side = chooseSide(draft, room, marks, UNVISITED, found);
      if (side === NO_SIDE) {
        mark?.('done', room);
        top--;
      } else {
        const next = draft.open(room, side);
        marks[next] = VISITED;
        stack[++top] = next;
        mark?.('frontier', next);
      }
    }
  }
  finish(draft, backtracker);
}
