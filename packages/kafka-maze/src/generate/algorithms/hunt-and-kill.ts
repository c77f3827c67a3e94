import { NO_ROOM } from '../../constants.ts';
import type { MazeDraft } from '../draft.ts';
import { begin, beyond, chooseSide, finish, NO_SIDE, sideCount } from './carving.ts';
import { findPieces } from './pieces.ts';

const UNVISITED = 0;
const VISITED = 1;

/**
 * Walks until it is stuck, then starts again from the first free room beside the maze: long
 * corridors, and few dead ends.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 */
export function huntAndKill(draft: MazeDraft): void {
  const { columns, rows, open, mark } = begin(draft);
  const marks = new Uint8Array(columns * rows);
  const found: number[] = [];
  // The free rooms beside the maze, and a bound on the first, so that no hunt starts from the top.
  const bordering = new Uint8Array(marks.length);
  let huntFrom = marks.length;

  /** Gives the number of rooms that it adds. */
  const walk = (from: number): number => {
    for (let room = from, length = 1; ; length++) {
      marks[room] = VISITED;
      bordering[room] = 0;
      mark?.('done', room);
      for (let side = 0, sides = sideCount(draft, room); side < sides; side++) {
        const next = beyond(draft, room, side);
        if (next === NO_ROOM || marks[next] === VISITED) continue;
        bordering[next] = 1;
        huntFrom = Math.min(huntFrom, next);
      }
      const side = chooseSide(draft, room, marks, UNVISITED, found);
      if (side === NO_SIDE) return length;
      room = open(room, side);
    }
  };

  for (const { first, size } of findPieces(draft)) {
    huntFrom = marks.length;
    for (let left = size - walk(first); left > 0; left -= walk(huntFrom)) {
      for (; !bordering[huntFrom]; huntFrom++) mark?.('visit', huntFrom);
      open(huntFrom, chooseSide(draft, huntFrom, marks, VISITED, found));
    }
  }
  finish(draft, huntAndKill);
}
