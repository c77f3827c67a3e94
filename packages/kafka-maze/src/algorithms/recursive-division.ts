import { DOWN, RIGHT } from '../constants.ts';
import { checkDraft, type MazeDraft } from '../generation/draft.ts';
import { fitToMask } from './fit-to-mask.ts';

interface Chamber {
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
}

/** Splits each chamber by a wall with one door, again and again: long straight walls, and boxes. */
export function recursiveDivision(draft: MazeDraft): void {
  checkDraft(draft);
  const { columns, rows, wrap, random, open } = draft;
  const below = (count: number): number => Math.floor(random() * count);
  const roomAt = (column: number, row: number): number => row * columns + (column % columns);
  // A cylinder is first cut open, at a random column.
  const chambers: Chamber[] = [
    { left: wrap ? below(columns) : 0, top: 0, across: columns, down: rows },
  ];
  for (let chamber = chambers.pop(); chamber; chamber = chambers.pop()) {
    const { left, top, across, down } = chamber;
    if (across * down === 1) continue;
    if (across > down || (across === down && random() < 0.5)) {
      const cut = 1 + below(across - 1);
      open(roomAt(left + cut - 1, top + below(down)), RIGHT);
      chambers.push(
        { left, top, across: cut, down },
        { left: left + cut, top, across: across - cut, down },
      );
    } else {
      const cut = 1 + below(down - 1);
      open(roomAt(left + below(across), top + cut - 1), DOWN);
      chambers.push(
        { left, top, across, down: cut },
        { left, top: top + cut, across, down: down - cut },
      );
    }
  }
  fitToMask(draft);
  draft.joined = true;
}
