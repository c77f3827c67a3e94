import type { MazeDraft } from '../draft.ts';
import { findSlots, openFound } from '../table.ts';
import { begin, finish } from './carving.ts';
import { kruskal } from './kruskal.ts';

const EARLIER = 1;

/**
 * Opens each room to a random earlier neighbour, which on tiles is up or left: corridors along the
 * top and the left, and a strong diagonal grain.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 * @example
 * ```ts
 * import { binaryTree, generateMaze } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: binaryTree });
 * ```
 */
export function binaryTree(draft: MazeDraft): void {
  begin(draft);
  const { mark } = draft;
  const table = draft.table();
  const marks = new Uint8Array(table.kinds.length);
  let roots = 0;
  for (let room = 0; room < marks.length; room++) {
    mark?.('visit', room);
    const ways = findSlots(table, room, marks, EARLIER);
    if (ways === 0) roots++;
    else openFound(table, room, ways);
    marks[room] = EARLIER;
  }
  // In a mask, each room with no earlier neighbour has begun a tree of its own.
  if (roots > 1) kruskal(draft);
  finish(draft, binaryTree);
}
