import { NO_ROOM } from '../../constants.ts';
import type { MazeDraft, RoomMark } from '../draft.ts';
import { begin, finish, sideCount } from './carving.ts';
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

function isSealed(draft: MazeDraft, room: number): boolean {
  for (let side = 0; side < sideCount(draft, room); side++) {
    if (draft.neighbour(room, side) !== NO_ROOM) return false;
  }
  return true;
}

function joinByWalks(draft: MazeDraft, joined: Uint8Array): void {
  const { mask, sides, open, mark } = draft;
  const onStep = mark && showLoops(mark, joined);
  const { exits, walk } = createWalker(draft, joined, onStep);
  const maySeal = mask || sides || joined.length === 1;
  for (let from = 0; from < joined.length; from++) {
    if (joined[from] || (maySeal && isSealed(draft, from))) continue;
    onStep?.(from);
    walk(from);
    // Each room keeps only its last exit, which has erased the loops.
    for (let room = from; !joined[room]; room = open(room, exits[room])) {
      joined[room] = 1;
      mark?.('done', room);
    }
  }
}

/**
 * Adds loop-erased random walks, so that every perfect maze is equally likely. The length of the
 * walks grows a little faster than the area, and with the square of the length of a thin maze.
 *
 * @group Choose an algorithm
 * @throws RangeError on a layout with loops whose corridors run for more than 10,000 rooms.
 */
export function wilson(draft: MazeDraft): void {
  const { columns, rows, algorithm, layout, mark } = begin(draft);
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
