import { checkInteger } from '@private/checks';
import { NO_ROOM } from '../constants.ts';
import type { MazeDraft } from './draft.ts';
import { roomCell } from './tiles.ts';

/**
 * The cells to keep as walls: a function that is true for them, or `width * height` values by rows,
 * such as the `cells` of another grid.
 */
export type MazeMask = ((x: number, y: number) => boolean) | ArrayLike<number | boolean>;

export function readMask(mask: MazeMask, width: number, height: number): Uint8Array {
  const area = width * height;
  const isFunction = typeof mask === 'function';
  if (!isFunction) checkInteger('mask.length', mask?.length, area, area);
  return new Uint8Array(area).map((_, cell) =>
    (isFunction ? mask(cell % width, (cell / width) | 0) : mask[cell]) ? 1 : 0,
  );
}

/** The free room nearest a column; among those, the one nearest a row, and the upper on a tie. */
function nearestRoom(draft: MazeDraft, column: number, row: number): number {
  const { columns, rows, width, mask } = draft;
  if (!mask) return row * columns + column;
  let nearest = NO_ROOM;
  let least = Infinity;
  for (let room = 0; room < columns * rows; room++) {
    const distance =
      Math.abs((room % columns) - column) * rows + Math.abs(((room / columns) | 0) - row);
    if (distance < least && !mask[roomCell(width, columns, room)]) {
      nearest = room;
      least = distance;
    }
  }
  return nearest;
}

/** The leftmost and rightmost free rooms, or the top and bottom ones if all are in one column. */
export function chooseEnds(draft: MazeDraft): [start: number, exit: number] {
  const { columns, rows, height, wrap } = draft;
  const middleRow = (height - 2) >> 2;
  const start = nearestRoom(draft, 0, middleRow);
  const column = start % columns;
  const exit = nearestRoom(draft, wrap ? column + (columns >> 1) : columns - 1, middleRow);
  if (start !== exit) return [start, exit];
  const [top, bottom] = [0, rows - 1].map((row) => nearestRoom(draft, column, row));
  if (top !== bottom) return [top, bottom];
  throw new RangeError('mask must leave two rooms free, which are cells whose x and y are odd');
}
