import { DOWN, RIGHT } from '../../constants.ts';
import type { MazeDraft } from '../draft.ts';
import { below } from '../table.ts';
import { beginOnRows, finish } from './carving.ts';
import { kruskal } from './kruskal.ts';

const WALLS_BETWEEN_COPIES = 4;

/**
 * Doubles a square maze by copying it three times and opening three doors between the copies, again
 * and again: one pattern that repeats at every scale.
 *
 * @group Choose an algorithm
 * @throws RangeError on a layout that is not one floor of squares.
 * @example
 * ```ts
 * import { fractalTessellation, generateMaze } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: fractalTessellation });
 * ```
 */
export function fractalTessellation(draft: MazeDraft): void {
  beginOnRows(draft, 'fractalTessellation');
  const { columns, rows, wrap, open } = draft;
  // A cylinder is first cut open, at a random column.
  const shift = wrap ? below(draft.stream, columns) : 0;
  // A bit for each door of the pattern, which a mask or an earlier algorithm must not alter.
  const pattern = new Uint8Array(columns * rows);
  const carve = (column: number, row: number, side: number): void => {
    if (column + +(side === RIGHT) >= columns || row + +(side === DOWN) >= rows) return;
    pattern[row * columns + column] |= 1 << side;
    open(row * columns + ((column + shift) % columns), side);
  };
  const copy = (left: number, top: number, size: number): void => {
    for (let row = top; row < Math.min(top + size, rows); row++) {
      for (let column = left; column < Math.min(left + size, columns); column++) {
        const doors = pattern[(row - top) * columns + column - left];
        if (doors & (1 << RIGHT)) carve(column, row, RIGHT);
        if (doors & (1 << DOWN)) carve(column, row, DOWN);
      }
    }
  };
  for (let size = 1; size < Math.max(columns, rows); size *= 2) {
    copy(size, 0, size);
    copy(0, size, size);
    copy(size, size, size);
    const shut = below(draft.stream, WALLS_BETWEEN_COPIES);
    const along = (first: number, end: number): number =>
      first + below(draft.stream, Math.max(1, Math.min(size, end - first)));
    if (shut !== 0) carve(size - 1, along(0, rows), RIGHT);
    if (shut !== 1) carve(size - 1, along(size, rows), RIGHT);
    if (shut !== 2) carve(along(0, columns), size - 1, DOWN);
    if (shut !== 3) carve(along(size, columns), size - 1, DOWN);
  }
  // Joins again what the edges or a mask cut apart.
  kruskal(draft);
  finish(draft, fractalTessellation);
}
