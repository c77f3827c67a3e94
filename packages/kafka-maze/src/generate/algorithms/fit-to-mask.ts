import { DOWN, NO_ROOM, RIGHT, WALL } from '../../constants.ts';
import type { MazeDraft } from '../draft.ts';
import { kruskal } from './kruskal.ts';

/** Closes the doors that lead into the mask, then joins again what that parted. */
export function fitToMask(draft: MazeDraft): void {
  const { columns, rows, cells, mask, neighbour, door } = draft;
  if (!mask) return;
  for (let room = 0; room < columns * rows; room++) {
    for (let side = RIGHT; side <= DOWN; side++) {
      if (neighbour(room, side) === NO_ROOM) cells[door(room, side)] = WALL;
    }
  }
  kruskal(draft);
}
