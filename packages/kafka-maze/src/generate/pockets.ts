import { NO_ROOM, OPEN, SIDE_COUNT } from '../constants.ts';
import { fitToMask } from './algorithms/fit-to-mask.ts';
import { kruskal } from './algorithms/kruskal.ts';
import type { Draft } from './draft.ts';
import { below } from './table.ts';
import { roomCell } from './tiles.ts';

/** The first region is grown to this many rooms, or all the rest of the maze might be its pocket. */
const FIRST_REGION_ROOMS = 12;

// The bits of a room's mark. Here a room is known by its cell.
const FOUND = 1;
const JOINED = 2;

/** Opens a random door out of the rooms that were found, and gives the room beyond. */
function openWayOut(
  draft: Draft,
  marks: Uint8Array,
  found: readonly number[],
  size: number,
): number {
  const { columns, width, stream, neighbour, open } = draft;
  for (;;) {
    const [cell, side] = [found[below(stream, size)], below(stream, SIDE_COUNT)];
    const room = ((cell / width) >> 1) * columns + ((cell % width) >> 1);
    const next = neighbour(room, side);
    if (next !== NO_ROOM && marks[roomCell(width, columns, next)] !== FOUND) {
      return roomCell(width, columns, open(room, side));
    }
  }
}

/**
 * Joins a room to those before it, which must all be joined already. It searches the room's region,
 * and opens a door whenever that proves to be sealed.
 */
function join(
  draft: Draft,
  marks: Uint8Array,
  found: number[],
  first: number,
  enough: number,
): void {
  const { width, cells } = draft;
  let size = 0;
  let isJoined = 0;
  // No branch depends on the doors: beyond a closed one, the search meets its own room again.
  const reach = (cell: number): void => {
    const mark = marks[cell];
    isJoined |= (mark >> 1) | +(cell < first);
    marks[cell] = mark | FOUND;
    found[size] = cell;
    size += ~mark & FOUND;
  };
  reach(first);
  for (let done = 0; !isJoined && size < enough; ) {
    if (done === size) reach(openWayOut(draft, marks, found, size));
    else {
      const cell = found[done++];
      reach(cell - 2 * width * +(cells[cell - width] === OPEN));
      reach(cell - 2 * +(cells[cell - 1] === OPEN));
      reach(cell + 2 * +(cells[cell + 1] === OPEN));
      reach(cell + 2 * width * +(cells[cell + width] === OPEN));
    }
  }
  for (let i = 0; i < size; i++) marks[found[i]] = FOUND | JOINED;
}

/** Only a run of rooms with no door upwards needs a search, so this is far quicker than `kruskal`. */
function joinRuns(draft: Draft): void {
  const { columns, rows, width, cells } = draft;
  const marks = new Uint8Array(cells.length);
  const found: number[] = [];
  join(draft, marks, found, width + 1, Math.min(FIRST_REGION_ROOMS, columns * rows));
  for (let row = 0; row < rows; row++) joinRow(draft, marks, found, (2 * row + 1) * width + 1);
}

function joinRow(draft: Draft, marks: Uint8Array, found: number[], first: number): void {
  const { columns, width, cells } = draft;
  let runStart = first;
  for (let cell = runStart, end = cell + 2 * columns, closedAbove = 1; cell < end; cell += 2) {
    const endsRun = +(cells[cell + 1] !== OPEN);
    closedAbove &= +(cells[cell - width] !== OPEN);
    if (endsRun & closedAbove) join(draft, marks, found, runStart, cells.length);
    closedAbove |= endsRun;
    runStart += (cell + 2 - runStart) & (0 - endsRun);
  }
}

/** Opens the fewest doors that join all the rooms that can be. */
export function openPockets(draft: Draft): void {
  if (draft.mask) fitToMask(draft);
  else if (draft.wrap) kruskal(draft);
  else joinRuns(draft);
}
