import { checkFunction } from '@private/checks';
import type { RandomStream } from '@retro/rng';
import { DOWN, LEFT, NO_ROOM, OPEN, RIGHT, UINT32_COUNT, UP, WALL } from '../constants.ts';

/** The four sides of a room, numbered clockwise from 0 to 3. */
export const Side = { Up: UP, Right: RIGHT, Down: DOWN, Left: LEFT } as const;

/**
 * A maze being built. Its rooms are the cells whose x and y are both odd, numbered by rows from 0
 * to `columns * rows - 1`. Between two rooms is a door, and all doors start closed.
 */
export interface MazeDraft {
  /** Rooms in a row. */
  readonly columns: number;
  /** Rooms in a column. */
  readonly rows: number;
  /** Draws a number from 0, included, to 1, excluded, from the maze's seed. */
  random(): number;
  /** The room on one {@link Side}, or -1 where the border or the mask forbids a door. */
  neighbour(room: number, side: number): number;
  /** Opens the door on one side, if there is one, and gives what `neighbour` gives. */
  open(room: number, side: number): number;
  /** The index in `cells` of the door on one side. */
  door(room: number, side: number): number;
  /** The cells, for algorithms that write doors directly. Leave all other cells as they are. */
  readonly cells: Uint8Array;
  /** Cells in a row. */
  readonly width: number;
  /** Cells in a column. */
  readonly height: number;
  /** The source behind `random`, for algorithms that want 32 bits at once. */
  readonly stream: RandomStream;
  /** Whether the first and last columns are neighbours. */
  readonly wrap: boolean;
  /** If there is a mask, 1 for each cell that becomes a wall once the algorithm returns. */
  readonly mask: Uint8Array | undefined;
  /** The option of that name. */
  readonly wallChance: number;
  /** An algorithm that joins all the rooms may set this, and save `solvable` its search. */
  joined?: boolean;
}

/**
 * A way of building mazes: a function that opens doors in a draft.
 *
 * @example
 * ```ts
 * const binaryTree: MazeAlgorithm = ({ columns, rows, random, open }) => {
 *   for (let room = 0; room < columns * rows; room++) {
 *     const [first, second] = random() < 0.5 ? [Side.Up, Side.Left] : [Side.Left, Side.Up];
 *     if (open(room, first) < 0) open(room, second);
 *   }
 * };
 * generateMaze({ seed: 1, algorithm: binaryTree });
 * ```
 */
export type MazeAlgorithm = (draft: MazeDraft) => void;

const STEP_X = [0, 1, 0, -1];
const STEP_Y = [-1, 0, 1, 0];

export function opposite(side: number): number {
  return side ^ 2;
}

/** The index in `cells` of a room. */
export function roomCell(width: number, columns: number, room: number): number {
  const row = (room / columns) | 0;
  return (2 * row + 1) * width + 2 * (room - row * columns) + 1;
}

export function createDraft(
  width: number,
  height: number,
  wrap: boolean,
  mask: Uint8Array | undefined,
  wallChance: number,
  stream: RandomStream,
): MazeDraft {
  // A cylinder has no side borders: its column 0 holds the doors of the seam.
  const columns = (wrap ? width : width - 1) >> 1;
  const rows = (height - 1) >> 1;
  const cells = new Uint8Array(width * height).fill(WALL);
  for (let column = 0; column < columns; column++) cells[width + 2 * column + 1] = OPEN;
  for (let row = 1; row < rows; row++) cells.copyWithin((2 * row + 1) * width, width, 2 * width);

  const random = (): number => (stream.next() >>> 0) / UINT32_COUNT;

  const door = (room: number, side: number): number => {
    const cell = roomCell(width, columns, room) + STEP_Y[side] * width + STEP_X[side];
    return wrap && side === RIGHT && cell % width === 0 ? cell - width : cell;
  };

  const neighbour = (room: number, side: number): number => {
    let row = (room / columns) | 0;
    let column = room - row * columns + STEP_X[side];
    row += STEP_Y[side];
    if (wrap) column = (column + columns) % columns;
    const next = row * columns + column;
    const isRoom = room >>> 0 === room && room < columns * rows;
    const inside = isRoom && column >= 0 && column < columns && row >= 0 && row < rows;
    const masked =
      mask &&
      mask[roomCell(width, columns, room)] |
        mask[door(room, side)] |
        mask[roomCell(width, columns, next)];
    return inside && !masked ? next : NO_ROOM;
  };

  const open = (room: number, side: number): number => {
    const next = neighbour(room, side);
    if (next !== NO_ROOM) cells[door(room, side)] = OPEN;
    return next;
  };

  return {
    columns,
    rows,
    random,
    neighbour,
    open,
    door,
    cells,
    width,
    height,
    stream,
    wrap,
    mask,
    wallChance,
  };
}

/** An algorithm is for the `algorithm` option: only `generateMaze` has a draft to give it. */
export function checkDraft(draft: MazeDraft): void {
  checkFunction('draft.open', draft?.open);
}
