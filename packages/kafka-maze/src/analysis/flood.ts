import { OPEN } from '../constants.ts';
import type { Grid } from '../grid.ts';
import { hasSeam } from './neighbours.ts';

export const UNREACHED = -1;

/** A breadth-first search, whose memory serves for one region after another. */
export interface Flood {
  readonly grid: Grid;
  readonly marks: Int32Array;
  /** 1 for each open cell that has not been queued. */
  readonly dry: Uint8Array;
  readonly queue: Int32Array;
}

export function createFlood(grid: Grid): Flood {
  const { cells } = grid;
  const dry = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) dry[cell] = +(cells[cell] === OPEN);
  const marks = new Int32Array(cells.length).fill(UNREACHED);
  return { grid, marks, dry, queue: new Int32Array(cells.length + 1) };
}

/** Queues a cell if it is dry, and gives the new size. Walls are random, so a branch would be slow. */
function enqueue(queue: Int32Array, size: number, dry: Uint8Array, cell: number): number {
  const added = dry[cell];
  queue[size] = cell;
  dry[cell] = 0;
  return size + added;
}

/**
 * Marks the cells joined to `from` and gives their number. The mark starts at `firstMark` and grows
 * by `growth` with each step. The search ends early at `goal`.
 */
export function spread(
  { grid, marks, dry, queue }: Flood,
  from: number,
  firstMark: number,
  growth: number,
  goal: number = UNREACHED,
): number {
  const { width } = grid;
  const seam = hasSeam(grid);
  let size = enqueue(queue, 0, dry, from);
  for (let done = 0, mark = firstMark; done < size; mark += growth) {
    for (const stepEnd = size; done < stepEnd; done++) {
      const cell = queue[done];
      marks[cell] = mark;
      if (cell === goal) return done + 1;
      const x = cell % width;
      if (x < width - 1) size = enqueue(queue, size, dry, cell + 1);
      else if (seam) size = enqueue(queue, size, dry, cell - x);
      if (x > 0) size = enqueue(queue, size, dry, cell - 1);
      else if (seam) size = enqueue(queue, size, dry, cell + width - 1);
      if (cell >= width) size = enqueue(queue, size, dry, cell - width);
      if (cell + width < dry.length) size = enqueue(queue, size, dry, cell + width);
    }
  }
  return size;
}
