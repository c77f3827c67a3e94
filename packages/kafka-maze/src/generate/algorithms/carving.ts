import { checkFunction } from '@private/checks';
import { NO_ROOM, SIDE_COUNT } from '../../constants.ts';
import type { Draft, MazeAlgorithm, MazeDraft } from '../draft.ts';

export const NO_SIDE = -1;

/** Starts an algorithm. It is for the `algorithm` option: users have no draft to give it. */
export function begin(draft: MazeDraft): Draft {
  checkFunction('draft.open', draft?.open);
  (draft as Draft).tracer?.sync();
  return draft;
}

/** Starts an algorithm that works by rows and columns. */
export function beginOnRows(given: MazeDraft, name: string): Draft {
  const draft = begin(given);
  if (!draft.sides) return draft;
  throw new RangeError(`${name} needs one floor of square rooms in rows, got ${draft.layout}`);
}

/** Ends an algorithm that has joined all the rooms that can be. */
export function finish(draft: Draft, algorithm: MazeAlgorithm): void {
  draft.joinedBy = algorithm;
}

export function sideCount({ table }: Draft, room: number): number {
  return table ? table.starts[room + 1] - table.starts[room] : SIDE_COUNT;
}

/** What `draft.neighbour` gives for a side that exists, without a call on layouts. */
export function beyond(draft: Draft, room: number, side: number): number {
  const { table } = draft;
  return table ? table.links[table.starts[room] + side] : draft.neighbour(room, side);
}

/** Draws evenly a whole number from 0 to `count - 1`. */
export function below(draft: MazeDraft, count: number): number {
  return Math.floor(draft.random() * count);
}

/**
 * Draws evenly one of the sides of `room` whose neighbour has the `wanted` mark. `found` is scratch
 * space, which the caller keeps from one call to the next.
 */
export function chooseSide(
  draft: Draft,
  room: number,
  marks: Uint8Array,
  wanted: number,
  found: number[],
): number {
  let count = 0;
  for (let side = 0, sides = sideCount(draft, room); side < sides; side++) {
    const next = beyond(draft, room, side);
    if (next !== NO_ROOM && marks[next] === wanted) found[count++] = side;
  }
  if (count === 0) return NO_SIDE;
  return found[count === 1 ? 0 : below(draft, count)];
}
