import { DOWN, LEFT, RIGHT } from '../../constants.ts';
import type { MazeDraft } from '../draft.ts';
import { beginOnRows, below, finish } from './carving.ts';
import { fitToMask } from './fit-to-mask.ts';

interface Chamber {
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
}

/**
 * Splits each chamber by a wall with one door, again and again: long straight walls, and boxes.
 *
 * @group Choose an algorithm
 * @throws RangeError on a layout that is not one floor of squares.
 */
export function recursiveDivision(draft: MazeDraft): void {
  const { columns, rows, wrap, random, open, tracer } = beginOnRows(draft, 'recursiveDivision');
  const roomAt = (column: number, row: number): number => row * columns + (column % columns);
  // A cylinder is first cut open, at a random column.
  const chambers: Chamber[] = [
    { left: wrap ? below(draft, columns) : 0, top: 0, across: columns, down: rows },
  ];
  // The doors start closed, so only a trace has walls to add.
  tracer?.showOpen();
  if (tracer)
    for (let row = 0; row < rows; row++) tracer.reveal(roomAt(chambers[0].left, row), LEFT);
  for (let chamber = chambers.pop(); chamber; chamber = chambers.pop()) {
    const { left, top, across, down } = chamber;
    if (across * down === 1) continue;
    if (across > down || (across === down && random() < 0.5)) {
      const cut = 1 + below(draft, across - 1);
      open(roomAt(left + cut - 1, top + below(draft, down)), RIGHT);
      if (tracer)
        for (let i = 0; i < down; i++) tracer.reveal(roomAt(left + cut - 1, top + i), RIGHT);
      chambers.push(
        { left, top, across: cut, down },
        { left: left + cut, top, across: across - cut, down },
      );
    } else {
      const cut = 1 + below(draft, down - 1);
      open(roomAt(left + below(draft, across), top + cut - 1), DOWN);
      if (tracer)
        for (let i = 0; i < across; i++) tracer.reveal(roomAt(left + i, top + cut - 1), DOWN);
      chambers.push(
        { left, top, across, down: cut },
        { left, top: top + cut, across, down: down - cut },
      );
    }
  }
  fitToMask(draft);
  finish(draft, recursiveDivision);
}
