import { OPEN } from '../constants.ts';
import type { Grid } from '../grid.ts';

/** With one or two columns, a seam would join cells that are the same or touch already. */
export function hasSeam({ width, wrap }: Grid): boolean {
  return wrap === true && width > 2;
}

/** Writes the open cells beside `cell` into `found`, and gives their number. */
export function openNeighbours(grid: Grid, cell: number, found: Int32Array): number {
  const { width, cells } = grid;
  const x = cell % width;
  const right = x < width - 1 ? cell + 1 : cell - x;
  const left = x > 0 ? cell - 1 : cell + width - 1;
  let count = 0;
  if ((x < width - 1 || hasSeam(grid)) && cells[right] === OPEN) found[count++] = right;
  if (cell + width < cells.length && cells[cell + width] === OPEN) found[count++] = cell + width;
  if (cell >= width && cells[cell - width] === OPEN) found[count++] = cell - width;
  if ((x > 0 || hasSeam(grid)) && cells[left] === OPEN) found[count++] = left;
  return count;
}
