import { NO_ROOM, SIDE_COUNT } from '../../constants.ts';
import type { MazeDraft } from '../draft.ts';
import { below } from '../table.ts';
import { beginOnRows, finish } from './carving.ts';
import { kruskal } from './kruskal.ts';

const NO_SIDE = -1;

// In rooms. The centres are first spread out, one to a block, so that each has space to wind.
const BLOCK_SIDE = 7;
const SHORTEST = 25;
const LONGEST = 64;

/** The first free side of: the turn towards the coil, straight on, and the turn away. */
function huggingSide(
  draft: MazeDraft,
  used: Uint8Array,
  room: number,
  heading: number,
  turn: number,
): number {
  for (let inwards = 1; inwards >= -1; inwards--) {
    const side = (heading + inwards * turn + SIDE_COUNT) % SIDE_COUNT;
    const next = draft.neighbour(room, side);
    if (next !== NO_ROOM && !used[next]) return side;
  }
  return NO_SIDE;
}

/** Winds one corridor outwards from a free room, round whatever is in its way. */
function wind(draft: MazeDraft, used: Uint8Array, centre: number): void {
  if (used[centre]) return;
  used[centre] = 1;
  draft.mark?.('visit', centre);
  const turn = draft.random() < 0.5 ? 1 : -1;
  let heading = below(draft.stream, SIDE_COUNT);
  let room = centre;
  for (let left = SHORTEST + below(draft.stream, LONGEST - SHORTEST); left > 0; left--) {
    heading = huggingSide(draft, used, room, heading, turn);
    if (heading === NO_SIDE) return;
    room = draft.open(room, heading);
    used[room] = 1;
  }
}

/**
 * Winds corridors outwards from scattered centres, and joins them: whorls, and few dead ends.
 *
 * @group Choose an algorithm
 * @throws RangeError on a layout that is not one floor of squares.
 * @example
 * ```ts
 * import { generateMaze, spiral } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: spiral });
 * ```
 */
export function spiral(draft: MazeDraft): void {
  beginOnRows(draft, 'spiral');
  const { columns, rows } = draft;
  const used = new Uint8Array(columns * rows);
  const nearMiddle = (first: number, end: number): number =>
    Math.min(end - 1, first + (BLOCK_SIDE >> 1) - 1 + below(draft.stream, 3));
  for (let top = 0; top < rows; top += BLOCK_SIDE) {
    for (let left = -below(draft.stream, BLOCK_SIDE >> 1); left < columns; left += BLOCK_SIDE) {
      wind(draft, used, nearMiddle(top, rows) * columns + nearMiddle(left, columns));
    }
  }
  for (let room = 0; room < used.length; room++) wind(draft, used, room);
  kruskal(draft);
  finish(draft, spiral);
}
