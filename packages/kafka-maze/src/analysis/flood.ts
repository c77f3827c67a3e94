import { OPEN } from '../constants.ts';
import type { Grid } from '../grid.ts';

export const UNREACHED = -1;

/** Writes the open cells beside `cell` into `found`, and gives their number. */
export function openNeighbours(grid: Grid, cell: number, found: Int32Array): number {
  const { width, cells, wrap } = grid;
  const x = cell % width;
  // With one or two columns, the seam would join cells that are the same or touch already.
  const seam = wrap === true && width > 2;
  const right = x < width - 1 ? cell + 1 : cell - x;
  const left = x > 0 ? cell - 1 : cell + width - 1;
  let count = 0;
  if ((seam || x < width - 1) && cells[right] === OPEN) found[count++] = right;
  if (cell + width < cells.length && cells[cell + width] === OPEN) found[count++] = cell + width;
  if (cell >= width && cells[cell - width] === OPEN) found[count++] = cell - width;
  if ((seam || x > 0) && cells[left] === OPEN) found[count++] = left;
  return count;
}

/** A breadth-first search, whose memory serves for one region after another. */
export interface Flood {
  readonly grid: Grid;
  readonly marks: Int32Array;
  readonly queue: Int32Array;
  readonly found: Int32Array;
}

export function createFlood(grid: Grid): Flood {
  const area = grid.cells.length;
  return {
    grid,
    marks: new Int32Array(area).fill(UNREACHED),
    queue: new Int32Array(area),
    found: new Int32Array(4),
  };
}

/**
 * Marks the cells joined to `from` and gives their number. The mark starts at `mark` and grows by
 * `growth` with each step. The search ends early at `goal`.
 */
export function spread(
  { grid, marks, queue, found }: Flood,
  from: number,
  mark: number,
  growth: number,
  goal: number = UNREACHED,
): number {
  if (grid.cells[from] !== OPEN) return 0;
  marks[from] = mark;
  queue[0] = from;
  let size = 1;
  for (let done = 0; done < size && queue[done] !== goal; done++) {
    const cell = queue[done];
    const count = openNeighbours(grid, cell, found);
    for (let i = 0; i < count; i++) {
      if (marks[found[i]] !== UNREACHED) continue;
      marks[found[i]] = marks[cell] + growth;
      queue[size++] = found[i];
    }
  }
  return size;
}
