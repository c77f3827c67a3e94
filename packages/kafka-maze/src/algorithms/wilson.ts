import { NO_ROOM, SIDE_COUNT } from '../constants.ts';
import { checkDraft, type MazeDraft } from '../generation/draft.ts';
import { firstRooms } from './pieces.ts';

const JOINED = SIDE_COUNT;
const SIDES_PER_WORD = 16;

const SEALED = 0;
const EDGE = 1;
const INNER = 2;

/** An inner room has all four neighbours at the usual offsets, which spares the walks a look-up. */
function classifyRooms(draft: MazeDraft, offsets: readonly number[]): Uint8Array {
  const kinds = new Uint8Array(draft.columns * draft.rows);
  for (let room = 0; room < kinds.length; room++) {
    let sealed = true;
    let inner = true;
    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = draft.neighbour(room, side);
      if (next !== NO_ROOM) sealed = false;
      if (next === NO_ROOM || next !== room + offsets[side]) inner = false;
    }
    if (!sealed) kinds[room] = inner ? INNER : EDGE;
  }
  return kinds;
}

/**
 * Loop-erased random walks: every perfect maze is equally likely. The length of the walks grows a
 * little faster than the area, and much faster in a long thin maze.
 */
export function wilson(draft: MazeDraft): void {
  checkDraft(draft);
  const { columns, stream, neighbour, open } = draft;
  const offsets = [-columns, 1, columns, -1];
  const kinds = classifyRooms(draft, offsets);
  // JOINED, or the side by which the walk last left the room. Overwriting it erases a loop.
  const marks = new Uint8Array(kinds.length);
  for (const first of firstRooms(draft)) marks[first] = JOINED;
  let word = 0;
  let sidesLeft = 0;
  for (let from = 0; from < marks.length; from++) {
    if (kinds[from] === SEALED) continue;
    for (let room = from; marks[room] !== JOINED; ) {
      if (sidesLeft === 0) {
        word = stream.next();
        sidesLeft = SIDES_PER_WORD;
      }
      const side = (word >> (2 * --sidesLeft)) & 3;
      const next = kinds[room] === INNER ? room + offsets[side] : neighbour(room, side);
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
