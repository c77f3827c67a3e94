import { NO_ROOM, SIDE_COUNT } from '../constants.ts';
import type { MazeDraft } from '../generation/draft.ts';
import { firstRooms } from './pieces.ts';

const JOINED = SIDE_COUNT;
const SIDES_PER_WORD = 16;

/**
 * Loop-erased random walks: every perfect maze is equally likely. The walks make it the slowest
 * algorithm, and its time grows a little faster than the area.
 */
export function wilson(draft: MazeDraft): void {
  const { columns, rows, stream, neighbour, open } = draft;
  // JOINED, or the side by which the walk last left the room. Overwriting it erases a loop.
  const marks = new Uint8Array(columns * rows);
  for (const first of firstRooms(draft)) marks[first] = JOINED;
  let word = 0;
  let sidesLeft = 0;
  for (let from = 0; from < marks.length; from++) {
    if (marks[from] === JOINED || !hasNeighbour(draft, from)) continue;
    for (let room = from; marks[room] !== JOINED; ) {
      if (sidesLeft === 0) {
        word = stream.next();
        sidesLeft = SIDES_PER_WORD;
      }
      const side = (word >> (2 * --sidesLeft)) & 3;
      const next = neighbour(room, side);
      if (next === NO_ROOM) continue;
      marks[room] = side;
      room = next;
    }
    for (let room = from; marks[room] !== JOINED; ) {
      const side = marks[room];
      marks[room] = JOINED;
      room = open(room, side);
    }
  }
  draft.joined = true;
}

function hasNeighbour(draft: MazeDraft, room: number): boolean {
  for (let side = 0; side < SIDE_COUNT; side++) {
    if (draft.neighbour(room, side) !== NO_ROOM) return true;
  }
  return false;
}
