import { NO_ROOM } from '../../constants.ts';
import type { MazeDraft } from '../draft.ts';
import { begin, below, beyond, finish, sideCount } from './carving.ts';
import { findPieces } from './pieces.ts';

const OUTSIDE = 0;
const FRONTIER = 1;
const JOINED = 2;
/** Plus a side: joined by the door on that side, which is yet to be opened. */
const JOINED_BY = 3;

/**
 * Grows from the centre by a random room of its edge: short branches, and many dead ends.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 */
export function prim(draft: MazeDraft): void {
  const { columns, rows, table, mark } = begin(draft);
  const marks = new (table ? Uint16Array : Uint8Array)(columns * rows);
  const frontier: number[] = [];
  const found: number[] = [];
  // One look round a room finds both its way into the maze and its new frontier.
  const join = (room: number): void => {
    const known = frontier.length;
    let ways = 0;
    for (let side = 0, sides = sideCount(draft, room); side < sides; side++) {
      const next = beyond(draft, room, side);
      if (next === NO_ROOM) continue;
      if (marks[next] >= JOINED) found[ways++] = side;
      else if (marks[next] === OUTSIDE) {
        marks[next] = FRONTIER;
        frontier.push(next);
      }
    }
    marks[room] = JOINED;
    if (ways > 0) {
      const side = found[ways === 1 ? 0 : below(draft, ways)];
      if (table) marks[room] = JOINED_BY + side;
      else draft.open(room, side);
    }
    if (!mark) return;
    mark('done', room);
    for (const added of frontier.slice(known)) mark('frontier', added);
  };
  for (const { first } of findPieces(draft)) {
    join(first);
    while (frontier.length > 0) {
      const chosen = below(draft, frontier.length);
      const room = frontier[chosen];
      frontier[chosen] = frontier[frontier.length - 1];
      frontier.pop();
      join(room);
    }
  }
  // A layout's tables are large, and far quicker to read in order.
  for (let room = 0; table && room < marks.length; room++) {
    if (marks[room] >= JOINED_BY) draft.open(room, marks[room] - JOINED_BY);
  }
  finish(draft, prim);
}
