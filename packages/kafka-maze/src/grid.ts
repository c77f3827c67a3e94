import { checkBoolean, checkBytes, checkInteger, checkObject, refuse } from '@private/checks';
import { MAX_SIDE, MIN_SIDE } from './constants.ts';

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

/** The least and the greatest width or height of a generated maze, in cells. */
export const MazeLimits = { MinSide: MIN_SIDE, MaxSide: MAX_SIDE } as const;

export function checkGrid(name: string, grid: Grid): void {
  const { width, height, cells, wrap = false } = checkObject(name, grid);
  checkInteger(`${name}.width`, width, 1, MAX_SIDE);
  checkInteger(`${name}.height`, height, 1, MAX_SIDE);
  checkBoolean(`${name}.wrap`, wrap);
  if (checkBytes(`${name}.cells`, cells).length !== width * height) {
    refuse(RangeError, `${name}.cells.length`, `width × height, ${width * height}`, cells.length);
  }
}

/** The index in `cells` of a point, which must lie in the grid. */
export function checkedCell(name: string, point: Point | undefined, grid: Grid): number {
  const { x, y } = checkObject(name, point as Point);
  checkInteger(`${name}.x`, x, 0, grid.width - 1);
  checkInteger(`${name}.y`, y, 0, grid.height - 1);
  return y * grid.width + x;
}

export function pointAt({ width }: Grid, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

/** A flat maze has no `wrap` field, so that it is equal to itself however it was made. */
export function makeMaze(grid: Grid, start: Point, exit: Point): Maze {
  const { width, height, cells, wrap } = grid;
  return wrap ? { width, height, cells, start, exit, wrap } : { width, height, cells, start, exit };
}
