import { DOWN, LEFT, NO_ROOM, RIGHT, SIDE_COUNT, UP } from '../constants.ts';
import { type MazeDraft, opposite } from './draft.ts';

// Ample to cross an open maze, in steps for each column and row.
const FIRST_TRY_STEPS = 6;
const NO_LIMIT = -1;

// A visited room's mark is the side it was entered by, plus ONE_TRY for itself and each side tried.
const SIDE_BITS = 3;
const ONE_TRY = 4;

/** The sides of a room, from rank 1, which heads straight for the goal, to rank 4, which flees it. */
function rankedSide(rank: number, dx: number, dy: number): number {
  const horizontal = dx * dx > dy * dy === (rank === 1 || rank === SIDE_COUNT);
  const side = horizontal ? (dx > 0 ? RIGHT : LEFT) : dy > 0 ? DOWN : UP;
  return rank > 2 ? opposite(side) : side;
}

/**
 * Visits every room behind n closed doors before any behind n + 1, so the first way found is a
 * cheapest. Among equals it goes depth first towards the goal, and sees few rooms of an open maze.
 */
function search(
  { columns, rows, cells, neighbour, door, open }: MazeDraft,
  from: number,
  goal: number,
  opening: boolean,
  stepsLeft: number,
): boolean {
  const marks = new Uint8Array(columns * rows);
  const goalRow = (goal / columns) | 0;
  // Rooms behind closed doors, each with the side to enter it by.
  let entrances = [from * SIDE_COUNT];
  let dearerEntrances: number[] = [];
  let first = from;
  while (!marks[goal]) {
    if (!entrances.length) [entrances, dearerEntrances] = [dearerEntrances, entrances];
    if (!entrances.length) return false;
    const entrance = entrances.pop() as number;
    first = entrance >> 2;
    if (marks[first]) continue;
    marks[first] = ONE_TRY + (entrance & SIDE_BITS);
    for (let room = first; room !== goal; ) {
      if (!stepsLeft--) return false;
      const rank = marks[room] >> 2;
      if (rank > SIDE_COUNT) {
        if (room === first) break;
        room = neighbour(room, marks[room] & SIDE_BITS);
        continue;
      }
      marks[room] += ONE_TRY;
      const dy = goalRow - ((room / columns) | 0);
      const side = rankedSide(rank, goal - room - dy * columns, dy);
      const next = neighbour(room, side);
      if (next === NO_ROOM || marks[next]) continue;
      if (cells[door(room, side)]) dearerEntrances.push(next * SIDE_COUNT + opposite(side));
      else {
        marks[next] = ONE_TRY + opposite(side);
        room = next;
      }
    }
  }
  if (opening && first !== from) {
    for (let room = goal; room !== from; ) room = open(room, marks[room] & SIDE_BITS);
  }
  return true;
}

/** Tells whether doors can join two rooms and, if `opening`, opens the fewest that do. */
export function joinEnds(draft: MazeDraft, start: number, exit: number, opening: boolean): boolean {
  // A goal in a sealed pocket is found only after the whole maze; from inside, it is left at once.
  return (
    search(draft, start, exit, opening, FIRST_TRY_STEPS * (draft.columns + draft.rows)) ||
    search(draft, exit, start, opening, NO_LIMIT)
  );
}
