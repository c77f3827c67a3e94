import type { MazeDraft } from '../draft.ts';
import { begin, chooseSide, finish, NO_SIDE } from './carving.ts';
import { kruskal } from './kruskal.ts';

const EARLIER = 1;

/**
 * Opens each room to a random earlier neighbour, which on tiles is up or left: corridors along the
 * top and the left, and a strong diagonal grain.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 */
export function binaryTree(draft: MazeDraft): void {
  const { columns, rows, open, mark } = begin(draft);
  const marks = new Uint8Array(columns * rows);
  const found: number[] = [];
  let roots = 0;
  for (let room = 0; room < marks.length; room++) {
    mark?.('visit', room);
    const side = chooseSide(draft, room, marks, EARLIER, found);
    if (side === NO_SIDE) roots++;
    else open(room, side);
    marks[room] = EARLIER;
  }
  // In a mask, each room with no earlier neighbour has begun a tree of its own.
  if (roots > 1) kruskal(draft);
  finish(draft, binaryTree);
}
