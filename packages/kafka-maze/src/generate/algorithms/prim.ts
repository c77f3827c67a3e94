import type { Draft, MazeDraft } from '../draft.ts';
import { below, openFound } from '../table.ts';
import { begin, finish } from './carving.ts';
import { growPieces } from './pieces.ts';

// The bits of a room's mark, which are added up in place of branches.
const SEEN = 1;
const JOINED = 2;

function growFrom(draft: Draft, first: number, marks: Uint8Array, frontier: Int32Array): void {
  const { mark } = draft;
  const table = draft.table();
  const { kinds, starts, steps, found, stream } = table;
  marks[first] = SEEN;
  for (let room = first, length = 0; ; ) {
    // One look round a room finds both its ways into the maze and its new frontier.
    const known = length;
    let ways = 0;
    for (let slot = starts[kinds[room]], end = starts[kinds[room] + 1]; slot < end; slot++) {
      const next = room + steps[slot];
      const bits = marks[next];
      marks[next] = bits | SEEN;
      found[ways] = slot;
      ways += bits >> 1;
      frontier[length] = next;
      length += ~bits & SEEN;
    }
    marks[room] = SEEN | JOINED;
    if (ways > 0) openFound(table, room, ways);
    mark?.('done', room);
    if (mark) for (const added of frontier.subarray(known, length)) mark('frontier', added);
    if (length === 0) return;
    const chosen = below(stream, length);
    room = frontier[chosen];
    frontier[chosen] = frontier[--length];
  }
}

/**
 * Grows from the centre by a random room of its edge: short branches, and many dead ends.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 * @example
 * ```ts
 * import { generateMaze, prim } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: prim });
 * ```
 */
export function prim(draft: MazeDraft): void {
  begin(draft);
  growPieces(draft, growFrom);
  finish(draft, prim);
}
