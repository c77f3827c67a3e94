import type { Draft } from './draft.ts';
import { below, doorBase, openSlot } from './table.ts';

/** Gives dead ends a second way out. A sealed room counts as one, or opening into it would make one. */
export function braidDeadEnds(draft: Draft, chance: number): void {
  const table = draft.table();
  const { kinds, starts, steps, doors, cells, stream } = table;
  for (let room = 0; room < kinds.length; room++) {
    const closed: number[] = [];
    let ways = 0;
    for (let slot = starts[kinds[room]]; slot < starts[kinds[room] + 1]; slot++) {
      if (!steps[slot]) continue;
      if (cells[doorBase(table, room) + doors[slot]]) closed.push(slot);
      else ways++;
    }
    if (ways >= 2 || draft.random() >= chance) continue;
    while (ways++ < 2 && closed.length) {
      openSlot(table, room, closed.splice(below(stream, closed.length), 1)[0]);
    }
  }
}
