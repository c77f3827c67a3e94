import { NO_ROOM, SIDE_COUNT } from '../constants.ts';
import { checkDraft, type MazeDraft } from '../generation/draft.ts';
import { chooseSide } from './choose-side.ts';
import { firstRooms } from './pieces.ts';

const OUTSIDE = 0;
const FRONTIER = 1;
const JOINED = 2;

/** Grows from the centre by a random room of its edge: short branches, and many dead ends. */
export function prim(draft: MazeDraft): void {
  checkDraft(draft);
  const marks = new Uint8Array(draft.columns * draft.rows);
  const frontier: number[] = [];
  const join = (room: number): void => {
    marks[room] = JOINED;
    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = draft.neighbour(room, side);
      if (next === NO_ROOM || marks[next] !== OUTSIDE) continue;
      marks[next] = FRONTIER;
      frontier.push(next);
    }
  };
  for (const first of firstRooms(draft)) {
    join(first);
    while (frontier.length > 0) {
      const chosen = Math.floor(draft.random() * frontier.length);
      const room = frontier[chosen];
      frontier[chosen] = frontier[frontier.length - 1];
      frontier.pop();
      draft.open(room, chooseSide(draft, room, marks, JOINED));
      join(room);
    }
  }
  draft.joined = true;
}
