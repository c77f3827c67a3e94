import { checkInteger, checkObject } from '@private/checks';
import { type Boa, checkBoa } from './boa.ts';
import { Ground, holdsBoa, wayToHead } from './cells.ts';
import { indexOf, neighbour, type Point } from './geometry.ts';
import { cellAt } from './grid.ts';

/** The numbers in `boaGrid`. */
export const BoaCell = {
  /** Original. */
  Empty: 0,
  /** Original. */
  Wall: 1,
  /** Ours. */
  Boa: 2,
  /** Ours. */
  Prey: 3,
} as const;

const LARGEST_BYTE = 255;

/**
 * The cells of the boa, head first.
 *
 * @example
 * ```ts
 * boaBody(createBoa()); // [{ x: 20, y: 12 }, { x: 19, y: 12 }, { x: 18, y: 12 }]
 * ```
 */
export function boaBody(boa: Boa): Point[] {
  const { grid, tail } = checkBoa(boa).internal;
  const body = [{ ...tail }];
  while (body.length < boa.length) {
    const last = body[body.length - 1];
    body.push(neighbour(last, wayToHead(cellAt(grid, indexOf(boa, last)))));
  }
  return body.reverse();
}

/**
 * The whole arena as `BoaCell` numbers, by rows, in a new array.
 *
 * @param numbers - Other numbers for the boa and the prey, such as those of a tile set.
 * @example
 * ```ts
 * const grid = boaGrid(boa);
 * const isWall = grid[y * boa.width + x] === BoaCell.Wall;
 * ```
 */
export function boaGrid(
  boa: Boa,
  numbers: Partial<Record<'boa' | 'prey', number>> = {},
): Uint8Array {
  const { grid } = checkBoa(boa).internal;
  const { boa: body = BoaCell.Boa, prey = BoaCell.Prey } = checkObject('numbers', numbers);
  checkInteger('numbers.boa', body, 0, LARGEST_BYTE);
  checkInteger('numbers.prey', prey, 0, LARGEST_BYTE);
  const shown = new Uint8Array(boa.width * boa.height);
  shown[indexOf(boa, boa.prey)] = prey;
  for (let index = 0; index < shown.length; index++) {
    const cell = cellAt(grid, index);
    if (holdsBoa(cell)) shown[index] = body;
    else if (cell === Ground.Wall) shown[index] = BoaCell.Wall;
  }
  return shown;
}
