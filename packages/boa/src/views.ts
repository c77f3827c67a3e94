import { checkBytes, checkInteger, checkObject, throwBadArgument } from '@private/checks';
import { type Boa, checkBoa } from './boa.ts';
import { Ground, holdsBoa, wayToHead } from './cells.ts';
import { indexOf, isInside, isSamePoint, neighbour, type Point } from './geometry.ts';
import { allCells, cellAt, writeChanges } from './grid.ts';

/**
 * The numbers in `boaGrid`.
 *
 * @group Observe and automate
 */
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
 * @group Observe and automate
 * @throws TypeError when `boa` is not a game.
 * @example
 * ```ts
 * import { boaBody, createBoa } from '@retro/boa';
 *
 * console.log(boaBody(createBoa()).map(({ x }) => x)); // [ 20, 19, 18 ]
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

function numberOf(cell: number, body: number): number {
  if (holdsBoa(cell)) return body;
  return cell === Ground.Wall ? BoaCell.Wall : BoaCell.Empty;
}

const usualNumberOf = (cell: number): number => numberOf(cell, BoaCell.Boa);

/** The prey of a game that is won lies under the head. */
function showsPrey({ status }: Boa): boolean {
  return status !== 'won';
}

/**
 * The whole arena as {@link BoaCell} numbers, by rows, in a new array.
 *
 * To see every tick, {@link updateBoaGrid} costs far less.
 *
 * @param numbers - Other numbers for the boa and the prey, such as those of a tile set. Default:
 * 2 and 3.
 * @group Observe and automate
 * @throws RangeError when one of `numbers` is not an integer from 0 to 255.
 * @example
 * ```ts
 * import { BoaCell, boaGrid, createBoa } from '@retro/boa';
 *
 * const boa = createBoa({ seed: 1 });
 * const { x, y } = boa.prey;
 * console.log(boaGrid(boa)[y * boa.width + x] === BoaCell.Prey); // true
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
  const cells = allCells(grid, boa.width * boa.height);
  for (let index = 0; index < cells.length; index++) cells[index] = numberOf(cells[index], body);
  if (showsPrey(boa)) cells[indexOf(boa, boa.prey)] = prey;
  return cells;
}

/**
 * Turns your `boaGrid(before)` into `boaGrid(after)`, in place, for less than the cost of a step.
 *
 * It writes only the cells that differ, and gives `grid` back. The two may be any states of one
 * size, so it also serves after an undo or a restart. Neither is changed.
 *
 * @param grid - The grid of `before`, with the usual numbers. It may be a view of a larger buffer.
 * @group Observe and automate
 * @throws RangeError when the grid and the two states are not all of one size.
 * @example
 * ```ts
 * import { boaGrid, createBoa, stepBoa, updateBoaGrid } from '@retro/boa';
 *
 * const before = createBoa({ seed: 1 });
 * const grid = boaGrid(before);
 * const after = stepBoa(before, 'up');
 * updateBoaGrid(grid, before, after);
 * console.log(grid[after.head.y * after.width + after.head.x]); // 2
 * ```
 */
export function updateBoaGrid(grid: Uint8Array, before: Boa, after: Boa): Uint8Array {
  const { width, height } = checkBoa(before, 'before');
  if (checkBoa(after, 'after').width !== width || after.height !== height) {
    throw new RangeError(
      `after must be a game of ${width} × ${height} like before, got ${after.width} × ${after.height}`,
    );
  }
  if (!(grid instanceof Uint8Array)) checkBytes('grid', grid);
  if (grid.length !== width * height)
    throwBadArgument(RangeError, 'grid.length', `${width} × ${height}`, grid.length);
  if (showsPrey(before)) grid[indexOf(before, before.prey)] = BoaCell.Empty;
  writeChanges(grid, before.internal.grid, after.internal.grid, usualNumberOf, 0);
  if (showsPrey(after)) grid[indexOf(after, after.prey)] = BoaCell.Prey;
  return grid;
}

/**
 * The {@link BoaCell} number of one cell, for an agent that looks only near the head.
 *
 * All that lies outside the arena is wall.
 *
 * @group Observe and automate
 * @throws RangeError when `x` or `y` is not an integer.
 * @example
 * ```ts
 * import { BoaCell, boaCellAt, createBoa } from '@retro/boa';
 *
 * const boa = createBoa({ seed: 1 });
 * console.log(boaCellAt(boa, boa.head.x - 1, boa.head.y) === BoaCell.Boa); // true
 * ```
 */
export function boaCellAt(boa: Boa, x: number, y: number): number {
  const point = { x: checkInteger('x', x), y: checkInteger('y', y) };
  if (!isInside(checkBoa(boa), point)) return BoaCell.Wall;
  if (showsPrey(boa) && isSamePoint(point, boa.prey)) return BoaCell.Prey;
  return usualNumberOf(cellAt(boa.internal.grid, indexOf(boa, point)));
}
