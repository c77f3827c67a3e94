import { checkDraft, type MazeDraft, opposite } from '../generation/draft.ts';
import { chooseSide, NO_SIDE } from './choose-side.ts';
import { firstRooms } from './pieces.ts';

const UNVISITED = 0;

/** A depth-first walk that backs up when it is stuck: long winding corridors, and few dead ends. */
export function backtracker(draft: MazeDraft): void {
  checkDraft(draft);
  // For a visited room, 1 + the side it was entered by. This trail stands in for a stack.
  const entries = new Uint8Array(draft.columns * draft.rows);
  for (const first of firstRooms(draft)) {
    entries[first] = 1;
    for (let room = first; ; ) {
      const side = chooseSide(draft, room, entries, UNVISITED);
      if (side !== NO_SIDE) {
        room = draft.open(room, side);
        entries[room] = 1 + opposite(side);
      } else if (room === first) break;
      else room = draft.neighbour(room, entries[room] - 1);
    }
  }
  draft.joined = true;
}
