import { NO_ROOM, SIDE_COUNT } from '../constants.ts';
import type { MazeDraft } from './draft.ts';

/** Gives dead ends a second way out. A sealed room counts as one, or opening into it would make one. */
export function braidDeadEnds(draft: MazeDraft, chance: number): void {
  const { columns, rows, cells, random, neighbour, door, open, sides } = draft;
  for (let room = 0; room < columns * rows; room++) {
    const closed: number[] = [];
    let ways = 0;
    for (let side = 0; side < (sides?.(room) ?? SIDE_COUNT); side++) {
      if (neighbour(room, side) === NO_ROOM) continue;
      if (cells[door(room, side)]) closed.push(side);
      else ways++;
    }
    if (ways < 2 && random() < chance) {
      while (ways++ < 2 && closed.length) {
        open(room, closed.splice((random() * closed.length) | 0, 1)[0]);
      }
    }
  }
}
