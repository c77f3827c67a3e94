import { DOWN, LEFT, OPEN, RIGHT } from '../../constants.ts';
import type { MazeDraft } from '../draft.ts';
import { below } from '../table.ts';
import { beginOnRows, finish } from './carving.ts';
import { fitToMask } from './fit-to-mask.ts';

/**
 * Splits each chamber by a wall with one door, again and again: long straight walls, and boxes.
 *
 * @group Choose an algorithm
 * @throws RangeError on a layout that is not one floor of squares.
 * @example
 * ```ts
 * import { generateMaze, recursiveDivision } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: recursiveDivision });
 * ```
 */
export function recursiveDivision(draft: MazeDraft): void {
  beginOnRows(draft, 'recursiveDivision');
  const { columns, rows, width, cells, wrap, mask, stream, open, door, tracer } = draft;
  const roomAt = (column: number, row: number): number => row * columns + (column % columns);
  const isPlain = !wrap && !mask && !tracer;

  /** Opens one door of the wall that runs for `length` rooms from a room, on its right or below. */
  const split = (column: number, row: number, side: number, length: number): void => {
    const down = +(side === RIGHT);
    const gap = below(stream, length);
    const [x, y] = [column + gap * (1 - down), row + gap * down];
    if (isPlain) cells[(2 * y + 2 - down) * width + 2 * x + 1 + down] = OPEN;
    else open(roomAt(x, y), side);
    for (let i = 0; tracer && i < length; i++) {
      tracer.show(door(roomAt(column + i * (1 - down), row + i * down), side));
    }
  };
  // Random cuts keep the depth near the logarithm of the size, so this cannot fill the stack.
  const divide = (left: number, top: number, across: number, down: number): void => {
    while (across + down > 2) {
      if (across > down || (across === down && stream.next() >= 0)) {
        const cut = 1 + below(stream, across - 1);
        split(left + cut - 1, top, RIGHT, down);
        divide(left + cut, top, across - cut, down);
        across = cut;
      } else {
        const cut = 1 + below(stream, down - 1);
        split(left, top + cut - 1, DOWN, across);
        divide(left, top + cut, across, down - cut);
        down = cut;
      }
    }
  };

  // A cylinder is first cut open, at a random column.
  const seam = wrap ? below(stream, columns) : 0;
  // The doors start closed, so only a trace has walls to add.
  tracer?.showOpen();
  for (let row = 0; tracer && row < rows; row++) tracer.show(door(roomAt(seam, row), LEFT));
  divide(seam, 0, columns, rows);
  fitToMask(draft);
  finish(draft, recursiveDivision);
}
