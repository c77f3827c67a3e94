import { NO_ROOM, SIDE_COUNT } from '../constants.ts';
import type { MazeDraft } from '../generation/draft.ts';

/** One room in each piece that the mask leaves: without a mask, the room in the centre. */
export function* firstRooms({ columns, rows, mask, neighbour }: MazeDraft): Generator<number> {
  const centre = (rows >> 1) * columns + (columns >> 1);
  if (!mask) {
    yield centre;
    return;
  }
  const count = columns * rows;
  const seen = new Uint8Array(count);
  const waiting = new Int32Array(count);
  for (let offset = 0; offset < count; offset++) {
    const first = (centre + offset) % count;
    if (seen[first]) continue;
    seen[first] = 1;
    waiting[0] = first;
    let size = 1;
    for (let done = 0; done < size; done++) {
      for (let side = 0; side < SIDE_COUNT; side++) {
        const next = neighbour(waiting[done], side);
        if (next === NO_ROOM || seen[next]) continue;
        seen[next] = 1;
        waiting[size++] = next;
      }
    }
    if (size > 1) yield first;
  }
}
