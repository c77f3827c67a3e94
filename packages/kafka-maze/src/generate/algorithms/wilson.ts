import type { Draft, MazeDraft, RoomMark } from '../draft.ts';
import { openSlot, type RoomTable } from '../table.ts';
import { begin, finish } from './carving.ts';
import { findPieces } from './pieces.ts';
import { areLongTrees, checkDepth, createWalker, openEveryDoor } from './random-walk.ts';

/** Marks each room that a walk enters, or erases the loop that it closes there. */
function showLoops(mark: (type: RoomMark, room: number) => void, joined: Uint8Array) {
  const trail: number[] = [];
  const onTrail = new Uint8Array(joined.length);
  return (room: number): void => {
    if (joined[room]) trail.length = 0;
    else if (!onTrail[room]) {
      trail.push(room);
      onTrail[room] = 1;
      mark('walk', room);
    } else {
      for (const erased of trail.splice(trail.lastIndexOf(room) + 1).reverse()) {
        onTrail[erased] = 0;
        mark('erase', erased);
      }
    }
  };
}

function hasDoor({ kinds, starts, steps }: RoomTable, room: number): boolean {
  for (let slot = starts[kinds[room]]; slot < starts[kinds[room] + 1]; slot++) {
    if (steps[slot]) return true;
  }
  return false;
}

function joinByWalks(draft: Draft, joined: Uint8Array): void {
  const { mark } = draft;
  const table = draft.table();
  const onStep = mark && showLoops(mark, joined);
  const { exits, walk } = createWalker(draft, joined, onStep);
  for (let from = 0; from < joined.length; from++) {
    if (joined[from] || !hasDoor(table, from)) continue;
    onStep?.(from);
    walk(from);
    // Each room keeps only its last exit, which has erased the loops.
    for (let room = from; !joined[room]; room = openSlot(table, room, exits[room])) {
      joined[room] = 1;
      mark?.('done', room);
    }
  }
}

/**
 * Adds loop-erased random walks, so that every perfect maze is equally likely. The length of the
 * walks grows a little faster than the area, and with the square of the length of a thin maze or a
 * winding mask, for which {@link kruskal} is far quicker.
 *
 * @group Choose an algorithm
 * @throws RangeError on a layout with loops whose corridors run for more than 10,000 rooms.
 * @example
 * ```ts
 * import { generateMaze, wilson } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: wilson });
 * ```
 */
export function wilson(draft: MazeDraft): void {
  begin(draft);
  const { columns, rows, algorithm, layout, mark } = draft;
  const pieces = findPieces(draft);
  // Skipping the walks skips their draws, which an algorithm that came after would notice.
  if (algorithm === wilson && areLongTrees(pieces)) openEveryDoor(draft);
  else {
    if (layout) checkDepth('wilson', pieces);
    const joined = new Uint8Array(columns * rows);
    for (const { first } of pieces) {
      joined[first] = 1;
      mark?.('done', first);
    }
    joinByWalks(draft, joined);
  }
  finish(draft, wilson);
}
