import { DOWN, LEFT, type MazeDraft, NO_ROOM, opposite, RIGHT, SIDE_COUNT, UP } from './draft.ts';

// The last side is tried first. Heading for the exit, the search sees few rooms of an open maze.
const SIDES_ABOVE_EXIT = [LEFT, UP, DOWN, RIGHT];
const SIDES_BELOW_EXIT = [LEFT, DOWN, UP, RIGHT];

/**
 * Tells whether doors can join two rooms and, if `opening`, opens the fewest that do. Every room
 * behind n closed doors is visited before any behind n + 1, so the first way found is a cheapest.
 */
export function joinEnds(draft: MazeDraft, start: number, exit: number, opening: boolean): boolean {
  const { columns, rows, cells, neighbour, door, open } = draft;
  // For a visited room, 1 + the side it was entered by.
  const entries = new Uint8Array(columns * rows);
  // A move is a room and the side to enter it by.
  let moves = [start * SIDE_COUNT];
  let dearerMoves: number[] = [];
  let blocked = false;
  while (!entries[exit]) {
    if (!moves.length) {
      if (!dearerMoves.length) return false;
      moves = dearerMoves;
      dearerMoves = [];
      blocked = true;
    }
    const move = moves.pop() as number;
    const room = (move / SIDE_COUNT) | 0;
    if (entries[room]) continue;
    entries[room] = 1 + (move % SIDE_COUNT);
    const sides = room < exit - (exit % columns) ? SIDES_ABOVE_EXIT : SIDES_BELOW_EXIT;
    for (const side of sides) {
      const next = neighbour(room, side);
      if (next === NO_ROOM || entries[next]) continue;
      (cells[door(room, side)] ? dearerMoves : moves).push(next * SIDE_COUNT + opposite(side));
    }
  }
  if (opening && blocked) {
    for (let room = exit; room !== start; ) room = open(room, entries[room] - 1);
  }
  return true;
}
