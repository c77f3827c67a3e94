import { OPEN } from '../constants.ts';
import type { Grid } from '../grid.ts';
import { hasSeam } from './neighbours.ts';

export const UNREACHED = -1;

// The queue is rewound past this, so that it stays in the cache and its far end is never paged in.
const REWIND_AFTER = 4096;

/** A breadth-first search, whose memory serves for one region after another. */
export interface Flood {
  readonly grid: Grid;
  readonly marks: Int32Array | Int8Array;
  /** 1 for each open cell that has not been queued. */
  readonly unseen: Uint8Array;
  readonly queue: Int32Array;
}

/** `marks` has a place for each cell, and receives the result. */
export function createFlood(grid: Grid, marks: Int32Array | Int8Array): Flood {
  const { cells } = grid;
  const unseen = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) unseen[cell] = +(cells[cell] === OPEN);
  marks.fill(UNREACHED);
  return { grid, marks, unseen, queue: new Int32Array(cells.length + 1) };
}

/** Queues a cell if it is unseen, and gives the new size. Walls are random, so a branch would be slow. */
function enqueue(queue: Int32Array, size: number, unseen: Uint8Array, cell: number): number {
  const added = unseen[cell];
  queue[size] = cell;
  unseen[cell] = 0;
  return size + added;
}

/**
 * Marks the cells joined to `from` and gives their number. The mark starts at `firstMark` and grows
 * by `growth` with each step. The search ends early at `goal`.
 */
export function spread(
  { grid, marks, unseen, queue }: Flood,
  from: number,
  firstMark: number,
  growth: number,
  goal: number = UNREACHED,
): number {
  const { width } = grid;
  const seam = hasSeam(grid);
  let size = enqueue(queue, 0, unseen, from);
  let dropped = 0;
  for (let done = 0, mark = firstMark; done < size; mark += growth) {
    if (done > REWIND_AFTER) {
      queue.copyWithin(0, done, size);
      dropped += done;
      size -= done;
      done = 0;
    }
    for (const stepEnd = size; done < stepEnd; done++) {
      const cell = queue[done];
      marks[cell] = mark;
      if (cell === goal) return dropped + done + 1;
      const x = cell % width;
      if (x < width - 1) size = enqueue(queue, size, unseen, cell + 1);
      else if (seam) size = enqueue(queue, size, unseen, cell - x);
      if (x > 0) size = enqueue(queue, size, unseen, cell - 1);
      else if (seam) size = enqueue(queue, size, unseen, cell + width - 1);
      if (cell >= width) size = enqueue(queue, size, unseen, cell - width);
      if (cell + width < unseen.length) size = enqueue(queue, size, unseen, cell + width);
    }
  }
  return dropped + size;
}
