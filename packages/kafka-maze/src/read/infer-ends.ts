import { openNeighbours } from '../analyse/neighbours.ts';
import { OPEN, SIDE_COUNT } from '../constants.ts';
import { type Grid, makeMaze, type Point, pointAt } from '../grid.ts';
import { failure, type MazeResult } from './result.ts';

/** The ends that a drawing marks, as indexes in `cells`. */
export interface MarkedEnds {
  start?: number;
  exit?: number;
}

/** The open cell furthest to one side; among those, the one nearest the middle row. */
function outermostCell({ width, height, cells }: Grid, side: 'left' | 'right'): number {
  const offMiddle = (y: number): number => Math.abs(2 * y - (height - 1));
  const rows = Array.from({ length: height }, (_, y) => y).sort(
    (a, b) => offMiddle(a) - offMiddle(b) || a - b,
  );
  for (let step = 0; ; step++) {
    const x = side === 'left' ? step : width - 1 - step;
    const y = rows.find((row) => cells[row * width + x] === OPEN);
    if (y !== undefined) return y * width + x;
  }
}

/** The open cells of the border, in reading order. */
export function borderOpenings({ width, height, cells, wrap }: Grid): number[] {
  const openings: number[] = [];
  for (let y = 0; y < height; y++) {
    const isInner = y > 0 && y < height - 1;
    for (let x = 0; x < width && !(isInner && wrap); x += isInner ? Math.max(1, width - 1) : 1) {
      if (cells[y * width + x] === OPEN) openings.push(y * width + x);
    }
  }
  return openings;
}

function neighboursOf(grid: Grid, cell: number): Int32Array {
  const found = new Int32Array(SIDE_COUNT);
  return found.subarray(0, openNeighbours(grid, cell, found));
}

/** Openings that touch are one gap. */
function groupGaps(grid: Grid, openings: readonly number[]): number[][] {
  const left = new Set(openings);
  const gaps: number[][] = [];
  for (const first of openings) {
    if (!left.delete(first)) continue;
    const gap = [first];
    for (const cell of gap)
      gap.push(...neighboursOf(grid, cell).filter((next) => left.delete(next)));
    gaps.push(gap.sort((a, b) => a - b));
  }
  return gaps;
}

const middleOf = (gap: readonly number[]): number => gap[(gap.length - 1) >> 1];

function chooseEnds(grid: Grid, marked: MarkedEnds, openings: readonly number[]): number[] {
  let start = marked.start ?? outermostCell(grid, 'left');
  let exit = marked.exit ?? outermostCell(grid, 'right');
  const gaps = groupGaps(grid, openings);
  if (gaps.length > 2) return [start, exit];
  // A letter just inside a gap stands for it.
  const gapOf = (end: number, isMarked: boolean): number[] | undefined => {
    const near = isMarked ? [end, ...neighboursOf(grid, end)] : [end];
    return gaps.find((gap) => near.some((cell) => gap.includes(cell)));
  };
  const startGap = gapOf(start, marked.start !== undefined);
  const exitGap = gapOf(exit, marked.exit !== undefined);
  const free = gaps.filter((gap) => gap !== startGap && gap !== exitGap);
  const lastFree = marked.exit === undefined && !exitGap ? free.pop() : undefined;
  if (lastFree) exit = middleOf(lastFree);
  if (marked.start === undefined && !startGap && free.length > 0) start = middleOf(free[0]);
  return [start, exit];
}

/**
 * Completes a grid that was read. An end that is not marked is a gap in the border, if there are at
 * most two; otherwise the start is the leftmost open cell, and the exit the rightmost.
 */
export function withEnds(
  grid: Grid,
  marked: MarkedEnds,
  openings: readonly number[] = borderOpenings(grid),
): MazeResult {
  if (!grid.cells.includes(OPEN)) return failure('damaged', 'the maze has no open cell');
  const [start, exit]: Point[] = chooseEnds(grid, marked, openings).map((end) =>
    pointAt(grid, end),
  );
  return { ok: true, maze: makeMaze(grid, start, exit) };
}
