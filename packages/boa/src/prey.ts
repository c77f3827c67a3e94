import { nextInt, type Rng } from '@retro/rng';
import type { Point, Size } from './geometry.ts';
import { findFreeCell, type Grid } from './grid.ts';

/** One of the free cells, of which there must be some, each as likely as the others. */
export function drawPrey({ width }: Size, grid: Grid, rng: Rng): [Point, Rng] {
  const [rank, next] = nextInt(rng, 0, grid.free - 1);
  const index = findFreeCell(grid, rank);
  return [{ x: index % width, y: Math.floor(index / width) }, next];
}
