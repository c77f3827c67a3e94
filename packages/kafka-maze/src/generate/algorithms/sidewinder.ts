import { OPEN, RIGHT, UP } from '../../constants.ts';
import type { MazeDraft } from '../draft.ts';
import { beginOnRows, finish } from './carving.ts';
import { fitToMask } from './fit-to-mask.ts';

const RUN_END_CHANCE = 0.5;

/**
 * Cuts each row into runs with one door upwards each: a corridor along the top, and easy climbs.
 *
 * @group Choose an algorithm
 * @throws RangeError on a layout that is not one floor of squares.
 * @example
 * ```ts
 * import { generateMaze, sidewinder } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: sidewinder });
 * ```
 */
export function sidewinder(draft: MazeDraft): void {
  beginOnRows(draft, 'sidewinder');
  const { columns, rows, width, cells, wrap, mask, random, open, mark } = draft;
  for (let row = 0; row < rows; row++) {
    // On a cylinder each row starts somewhere else, so that no seam shows.
    const shift = wrap ? Math.floor(random() * columns) : 0;
    const roomAt = (step: number): number =>
      row * columns + step + shift - (step + shift < columns ? 0 : columns);
    let runStart = 0;
    for (let step = 0; step < columns; step++) {
      mark?.('walk', roomAt(step));
      if (step < columns - 1 && (row === 0 || random() >= RUN_END_CHANCE)) {
        if (mask || mark) open(roomAt(step), RIGHT);
        else cells[(2 * row + 1) * width + 2 * (roomAt(step + 1) - row * columns)] = OPEN;
      } else {
        open(roomAt(runStart + Math.floor(random() * (step + 1 - runStart))), UP);
        if (mark) for (let done = runStart; done <= step; done++) mark('done', roomAt(done));
        runStart = step + 1;
      }
    }
  }
  fitToMask(draft);
  finish(draft, sidewinder);
}
