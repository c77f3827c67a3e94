/** A cell, counted from 0 at the top left. */
export interface Point {
  /** The column. */
  readonly x: number;
  /** The row. */
  readonly y: number;
}

/** A way to head, as seen on the screen. */
export type Direction = 'up' | 'down' | 'left' | 'right';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The ground of each cell, by rows. */
export interface Plan extends Size {
  readonly cells: Uint8Array;
}

export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

export const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

const OFFSETS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;

export function neighbour({ x, y }: Point, direction: Direction): Point {
  const offset = OFFSETS[direction];
  return { x: x + offset.x, y: y + offset.y };
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function isInside({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

export function indexOf({ width }: Size, { x, y }: Point): number {
  return y * width + x;
}

/** The indices of the cells beside one, without those that fall off the grid. */
export function indicesBeside({ width, height }: Size, index: number): number[] {
  const x = index % width;
  const beside: number[] = [];
  if (x > 0) beside.push(index - 1);
  if (x < width - 1) beside.push(index + 1);
  if (index >= width) beside.push(index - width);
  if (index < (height - 1) * width) beside.push(index + width);
  return beside;
}
