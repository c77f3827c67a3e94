import { type Grid, pointAt } from '../grid.ts';
import { createFlood, spread } from './flood.ts';

/** The cell with the longest way from `from`, among `candidates` or among all. */
export function farthestFrom(
  grid: Grid,
  from: number,
  candidates?: ArrayLike<number>,
  distances = new Int32Array(grid.cells.length),
): number {
  spread(createFlood(grid, distances), from, 0, 1);
  let cell = from;
  let steps = 0;
  const count = (candidates ?? distances).length;
  for (let i = 0; i < count; i++) {
    const candidate = candidates ? candidates[i] : i;
    if (distances[candidate] > steps) {
      cell = candidate;
      steps = distances[candidate];
    }
  }
  return cell;
}

/**
 * Two cells far apart, with the one nearer the top left first. With no loop, no pair is further
 * apart; with loops, none is more than twice as far.
 */
export function farthestPair(
  grid: Grid,
  from: number,
  candidates?: ArrayLike<number>,
): [number, number] {
  const distances = new Int32Array(grid.cells.length);
  const one = farthestFrom(grid, from, candidates, distances);
  const other = farthestFrom(grid, one, candidates, distances);
  const [a, b] = [pointAt(grid, one), pointAt(grid, other)];
  return a.x + a.y <= b.x + b.y ? [one, other] : [other, one];
}
