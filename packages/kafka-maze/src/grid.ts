import {
  checkBoolean,
  checkInteger,
  checkObject,
  isIntegerIn,
  isObject,
  throwBadArgument,
} from '@private/checks';
import { MAX_AREA, MAX_SIDE, MIN_SIDE, OPEN, WALL } from './constants.ts';

/** A cell, counted from the top left corner, which is `{ x: 0, y: 0 }`. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of walls and open cells. Any object of this shape will do. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** By rows, so that (x, y) is `cells[y * width + x]`: 1 for a wall, 0 for an open cell. */
  readonly cells: Uint8Array;
  /** `true` when the left and right edges are joined, as on a cylinder. */
  readonly wrap?: boolean;
}

/** A grid with a start and an exit. */
export interface Maze extends Grid {
  readonly start: Point;
  readonly exit: Point;
}

/** A grid as functions take it: its cells may be a plain array, in which all but 0 is a wall. */
export interface GridLike extends Omit<Grid, 'cells'> {
  readonly cells: ArrayLike<number | boolean>;
}

/** A maze as functions take it: its cells may be a plain array. */
export interface MazeLike extends GridLike {
  readonly start: Point;
  readonly exit: Point;
}

/** The same kind of grid as `T`, with all its other fields, and with bytes for cells. */
export type WithCells<T extends GridLike> = T extends unknown
  ? Omit<T, 'cells'> & { readonly cells: Uint8Array }
  : never;

/** A rectangle of cells, by its top left cell and its size. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/**
 * The least and the greatest width or height of a generated maze, in cells.
 *
 * @group Make a maze
 */
export const MazeLimits = { MinSide: MIN_SIDE, MaxSide: MAX_SIDE } as const;

/** What a prepared maze holds as `internal`. Bytes cannot be frozen, so its `cells` are an array. */
export interface FrozenCells {
  readonly frozen: readonly number[];
  /** The same cells as bytes, which no result may share. */
  readonly grid: Grid;
}

function toBytes(name: string, cells: GridLike['cells']): Uint8Array {
  return new Uint8Array(cells.length).map((_, cell) => {
    const value = cells[cell];
    if (typeof value !== 'boolean' && !Number.isInteger(value)) {
      throwBadArgument(TypeError, `${name}[${cell}]`, 'an integer, true or false', value);
    }
    return value ? WALL : OPEN;
  });
}

export function isLayout(maze: unknown): maze is { readonly rooms: number } {
  return isObject(maze) && maze.cells === undefined && typeof maze.rooms === 'number';
}

/** Refuses the options of layouts, which a generator of tiles would ignore. */
export function checkTileOptions<T extends object>(options: T): T {
  const { ends, layout } = checkObject('options', options) as Record<string, unknown>;
  if (layout || isLayout(options))
    throw new TypeError('this generator makes tiles: give a layout to carveLayout');
  if (ends) throw new TypeError('ends is no option of this generator: give the maze to placeEnds');
  return options;
}

/** Checks a grid, and gives it with bytes for cells: the very object, if it has them already. */
export function readGrid<T extends GridLike>(name: string, grid: T): WithCells<T> {
  const { width, height, cells, wrap = false } = checkObject(name, grid);
  // Games call many times a frame, and the checks below take longer than a small search.
  const isSized = isIntegerIn(width, 1, MAX_SIDE) && isIntegerIn(height, 1, MAX_SIDE);
  if (isSized && typeof wrap === 'boolean' && cells?.length === width * height) {
    if (cells instanceof Uint8Array) return grid as unknown as WithCells<T>;
    const { internal } = grid as { internal?: FrozenCells };
    if (internal?.frozen === cells && Object.isFrozen(cells)) {
      return { ...grid, cells: internal.grid.cells } as unknown as WithCells<T>;
    }
  }
  if (isLayout(grid)) {
    const instead = 'solveLayout, layoutDistances, layoutStats, layoutToSvg or layoutToJson';
    throw new TypeError(`${name} must be a grid of tiles, got a layout: use ${instead}`);
  }
  checkInteger(`${name}.width`, width, 1, MAX_SIDE);
  checkInteger(`${name}.height`, height, 1, MAX_SIDE);
  checkBoolean(`${name}.wrap`, wrap);
  if (!Array.isArray(cells) && !ArrayBuffer.isView(cells)) {
    throwBadArgument(TypeError, `${name}.cells`, 'a Uint8Array or an array', cells);
  }
  if (cells.length !== width * height) {
    throwBadArgument(
      RangeError,
      `${name}.cells.length`,
      `width × height, ${width * height}`,
      cells.length,
    );
  }
  // Only the tag holds for bytes from another realm.
  const isBytes = Object.prototype.toString.call(cells) === '[object Uint8Array]';
  const read: unknown = isBytes ? grid : { ...grid, cells: toBytes(`${name}.cells`, cells) };
  return read as WithCells<T>;
}

/** For results that hold an object or a number for each cell, and so weigh far more than the grid. */
export function readSmallGrid<T extends GridLike>(name: string, given: T): WithCells<T> {
  const grid = readGrid(name, given);
  const area = grid.cells.length;
  if (area <= MAX_AREA) return grid;
  return throwBadArgument(
    RangeError,
    `${name}.width × ${name}.height`,
    `at most ${MAX_AREA}`,
    area,
  );
}

/** Whether (x, y) is a wall. Beyond the edges, the answer is `beyond`; a cylinder has no sides. */
export function wallTest(grid: Grid, beyond: boolean): (x: number, y: number) => boolean {
  const { width, height, cells, wrap } = grid;
  return (x, y) => {
    if (y < 0 || y >= height) return beyond;
    if (x >= 0 && x < width) return cells[y * width + x] !== OPEN;
    return wrap ? cells[y * width + ((x + width) % width)] !== OPEN : beyond;
  };
}

/** The index in `cells` of a point, which must lie in the grid. */
export function checkedCell(name: string, point: Point | undefined, grid: GridLike): number {
  const { x, y } = checkObject(name, point as Point);
  // Spelling out the names would be a good part of a short search.
  if (!isIntegerIn(x, 0, grid.width - 1)) checkInteger(`${name}.x`, x, 0, grid.width - 1);
  if (!isIntegerIn(y, 0, grid.height - 1)) checkInteger(`${name}.y`, y, 0, grid.height - 1);
  return (y * grid.width + x) | 0;
}

/** The cells of the start and the exit. */
export function endsOf(maze: MazeLike): [start: number, exit: number] {
  return [checkedCell('maze.start', maze.start, maze), checkedCell('maze.exit', maze.exit, maze)];
}

export function pointAt({ width }: { readonly width: number }, cell: number): Point {
  const y = (cell / width) | 0;
  return { x: cell - y * width, y };
}

/** A flat maze has no `wrap` field, so that it is equal to itself however it was made. */
export function makeMaze(grid: Grid, start: Point, exit: Point): Maze {
  const { width, height, cells, wrap } = grid;
  return wrap ? { width, height, cells, start, exit, wrap } : { width, height, cells, start, exit };
}
