import type { Arena } from '../arena.ts';
import type { Boa } from '../boa.ts';
import { type Direction, isSamePoint, neighbour, OPPOSITE, type Point } from '../geometry.ts';
import { stepBoa } from '../step.ts';
import { boaBody } from '../views.ts';

/** The way on from each cell of a loop through all of them. A boa that keeps to it cannot lose. */
type Tour = (point: Point) => Direction;

const UPSIDE_DOWN = { up: 'down', down: 'up', left: 'left', right: 'right' } as const;
const TRANSPOSED = { up: 'left', down: 'right', left: 'up', right: 'down' } as const;

/** Sweeps an even number of rows to and fro, and climbs back up the first column. */
function sweep(x: number, y: number, columns: number, rows: number): Direction {
  if (x === 1) return y === 1 ? 'right' : 'up';
  if (y % 2 === 1) return x < columns ? 'right' : 'down';
  return x > 2 || y === rows ? 'left' : 'down';
}

function tourOf({ width, height, start, open }: Arena): Tour | undefined {
  const [columns, rows] = [width - 2, height - 2];
  if (!open || rows < 2) return undefined;
  if (rows % 2 === 0) {
    // Of the tour and its mirror image, the one that the boa starts along.
    if (start.y % 2 === 1) return ({ x, y }) => sweep(x, y, columns, rows);
    return ({ x, y }) => UPSIDE_DOWN[sweep(x, rows + 1 - y, columns, rows)];
  }
  // An odd number of cells has no tour: each step changes colour on a chessboard.
  return columns % 2 === 0 ? ({ x, y }) => TRANSPOSED[sweep(y, x, rows, columns)] : undefined;
}

function liesAlong(boa: Boa, tour: Tour): boolean {
  const body = boaBody(boa);
  return body.every((cell, i) => i === 0 || isSamePoint(neighbour(cell, tour(cell)), body[i - 1]));
}

function canJoin(boa: Boa, tour: Tour): boolean {
  let future = boa;
  for (let ticks = 0; ticks < future.length && future.status !== 'lost'; ticks++) {
    future = stepBoa(future, tour(future.head));
  }
  return future.status !== 'lost';
}

/** The way along the arena's tour, if it has one and the boa can take it from where it lies. */
export function followTour(boa: Boa): Direction | undefined {
  const tour = tourOf(boa.internal.arena);
  if (!tour || tour(boa.head) === OPPOSITE[boa.direction]) return undefined;
  return liesAlong(boa, tour) || canJoin(boa, tour) ? tour(boa.head) : undefined;
}
