import type { RandomStream } from '@retro/rng';
import { DOWN, LEFT, NO_ROOM, OPEN, RIGHT, UP } from '../constants.ts';
import { fraction, type RoomTable, type Tracer } from './table.ts';

/**
 * The four sides of a room, numbered clockwise from 0 to 3.
 *
 * @group Choose an algorithm
 */
export const Side = { Up: UP, Right: RIGHT, Down: DOWN, Left: LEFT } as const;

/**
 * What an algorithm can say of a room while it is traced.
 *
 * - `'frontier'`: the room waits its turn, in a frontier, a stack or a row.
 * - `'walk'`: the room is added to a walk.
 * - `'erase'`: the room is dropped from the walk, with the loop that it was on.
 * - `'done'`: the room leaves the frontier or the walk for good.
 * - `'visit'`: the algorithm is at the room, which stays as it was.
 */
export type RoomMark = 'frontier' | 'walk' | 'erase' | 'done' | 'visit';

/**
 * A maze being built. Its rooms are numbered by rows from 0 to `columns * rows - 1`, and on tiles
 * they are the cells whose x and y are both odd. Between two rooms is a door, and all doors start
 * closed.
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
  /**
   * The number of sides of a room, on any layout but one floor of squares. `cells` then holds doors
   * alone, and reading `width` or `height` throws. Where it is absent, every room has four sides.
   */
  readonly sides?: (room: number) => number;
  /** Adds a step to the trace. Only `traceMaze` gives it, so call it as `draft.mark?.(…)`. */
  readonly mark?: (type: RoomMark, room: number) => void;
}

/** What the package's own algorithms know of a draft besides. */
export interface Draft extends MazeDraft {
  /** The function that was given the draft. No other code has run before it, and none will after. */
  algorithm?: MazeAlgorithm;
  /** The last of our algorithms to join all the rooms. It proves nothing unless it is `algorithm`. */
  joinedBy?: MazeAlgorithm;
  readonly tracer?: Tracer;
  /** The kind of layout, if the draft is of one. */
  readonly layout?: string;
  /** The rooms as tables, made when first asked for, since algorithms that work by rows need none. */
  table(): RoomTable;
  /** Set where the rooms are known to be one piece with loops: a bound on its depth. */
  readonly depth?: number;
}

/**
 * A way of building mazes: a function that opens doors in a draft.
 *
 * @example
 * ```ts
 * import { generateMaze, type MazeAlgorithm, Side } from '@retro/kafka-maze';
 *
 * const upOrLeft: MazeAlgorithm = ({ columns, rows, random, open }) => {
 *   for (let room = 0; room < columns * rows; room++) {
 *     const [first, second] = random() < 0.5 ? [Side.Up, Side.Left] : [Side.Left, Side.Up];
 *     if (open(room, first) < 0) open(room, second);
 *   }
 * };
 * generateMaze({ seed: 1, algorithm: upOrLeft });
 * ```
 */
export type MazeAlgorithm = (draft: MazeDraft) => void;

export function opposite(side: number): number {
  return side ^ 2;
}

/** Completes a draft from what tiles or a layout say of their rooms. */
export function createDraft(
  rooms: Omit<Draft, 'random' | 'open' | 'table'>,
  makeTable: (draft: Draft) => RoomTable,
): Draft {
  const { cells, stream, neighbour, door } = rooms;
  const draft = rooms as Draft;
  let table: RoomTable | undefined;
  draft.table = () => (table ??= makeTable(draft));
  draft.random = () => fraction(stream);
  draft.open = (room, side) => {
    const next = neighbour(room, side);
    if (next !== NO_ROOM) cells[door(room, side)] = OPEN;
    return next;
  };
  return draft;
}
