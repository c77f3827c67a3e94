import { NO_ROOM, SIDE_COUNT } from '../constants.ts';
import type { MazeDraft } from '../generation/draft.ts';

export const NO_SIDE = -1;

/** Draws evenly one of the sides of `room` whose neighbour has the `wanted` mark. */
export function chooseSide(
  draft: MazeDraft,
  room: number,
  marks: Uint8Array,
  wanted: number,
): number {
  // The candidates, two bits each.
  let sides = 0;
  let count = 0;
  for (let side = 0; side < SIDE_COUNT; side++) {
    const next = draft.neighbour(room, side);
    if (next !== NO_ROOM && marks[next] === wanted) sides |= side << (2 * count++);
  }
  if (count === 0) return NO_SIDE;
  return count === 1 ? sides : (sides >> (2 * Math.floor(draft.random() * count))) & 3;
}
