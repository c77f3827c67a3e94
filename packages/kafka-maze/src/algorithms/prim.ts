import { NO_ROOM } from '../constants.ts';
import type { MazeDraft } from '../generation/draft.ts';
import { begin, below, chooseSide, finish, sideCount } from './carving.ts';
import { findPieces } from './pieces.ts';

const OUTSIDE = 0;
const FRONTIER = 1;
const JOINED = 2;

/**
 * Grows from the centre by a random room of its edge: short branches, and many dead ends.
 *
 * @group Algorithms
 * @throws TypeError if it is not given a draft.
 */
export function prim(draft: MazeDraft): void {
  const { columns, rows, mark } = begin(draft);
  const marks = new Uint8Array(columns * rows);
  const frontier: number[] = [];
  const found: number[] = [];
  const join = (room: number): void => {
    marks[room] = JOINED;
    mark?.('done', room);
    for (let side = 0, sides = sideCount(draft, room); side < sides; side++) {
      const next = draft.neighbour(room, side);
      if (next === NO_ROOM || marks[next] !== OUTSIDE) continue;
      marks[next] = FRONTIER;
      frontier.push(next);
      mark?.('frontier', next);
    }
  };
  for (const { first } of findPieces(draft)) {
    join(first);
    while (frontier.length > 0) {
      const chosen = below(draft, frontier.length);
      const room = frontier[chosen];
      frontier[chosen] = frontier[frontier.length - 1];
      frontier.pop();
      draft.open(room, chooseSide(draft, room, marks, JOINED, found));
      join(room);
    }
  }
  finish(draft, prim);
}
