import { RIGHT, UP } from '../constants.ts';
import { checkDraft, type MazeDraft } from '../generation/draft.ts';
import { fitToMask } from './fit-to-mask.ts';

const RUN_END_CHANCE = 0.5;

/** Cuts each row into runs with one door upwards each: a corridor along the top, and easy climbs. */
export function sidewinder(draft: MazeDraft): void {
  checkDraft(draft);
  const { columns, rows, wrap, random, open } = draft;
  for (let row = 0; row < rows; row++) {
    // On a cylinder each row starts somewhere else, so that no seam shows.
    const shift = wrap ? Math.floor(random() * columns) : 0;
    const roomAt = (step: number): number => row * columns + ((step + shift) % columns);
    let runStart = 0;
    for (let step = 0; step < columns; step++) {
      if (step < columns - 1 && (row === 0 || random() >= RUN_END_CHANCE)) {
        open(roomAt(step), RIGHT);
      } else {
        open(roomAt(runStart + Math.floor(random() * (step + 1 - runStart))), UP);
        runStart = step + 1;
      }
    }
  }
  fitToMask(draft);
  draft.joined = true;
}
