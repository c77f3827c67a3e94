import { DIRECTIONS, type Direction } from './geometry.ts';

// A stored cell has its ground in the two low bits. Above them, a cell of the boa says which way
// the head left it, so the tail finds its way along the grid and no list of the body is kept.

export const Ground = {
  Free: 0,
  Wall: 1,
  /** Open, but never given a prey. */
  NoPrey: 2,
} as const;

const GROUND_BITS = 2;
const GROUND_MASK = (1 << GROUND_BITS) - 1;

export function groundOf(cell: number): number {
  return cell & GROUND_MASK;
}

export function holdsBoa(cell: number): boolean {
  return cell > GROUND_MASK;
}

export function withBoa(cell: number, towardHead: Direction): number {
  return groundOf(cell) | ((DIRECTIONS.indexOf(towardHead) + 1) << GROUND_BITS);
}

export function wayToHead(cell: number): Direction {
  return DIRECTIONS[(cell >> GROUND_BITS) - 1];
}
