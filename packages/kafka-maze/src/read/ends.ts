import { demand } from '@private/bytes';
import { best, waysOf } from '../analyse/graph.ts';
import { tileGraph } from '../analyse/neighbours.ts';
import { distanceMap } from '../analyse/paths.ts';
import { OPEN } from '../constants.ts';
import { type Grid, pointAt } from '../grid.ts';
import type { DrawnMaze } from './result.ts';

/** The ends that a drawing marks, as indexes in `cells`. */
export interface MarkedEnds {
  start?: number;
  exits: number[];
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

/** Openings that touch are one gap. A grid with an open corner has no border to have gaps in. */
function findGaps(grid: Grid, openings: readonly number[]): number[][] {
  const { width, cells } = grid;
  const left = new Set(openings);
  const corners = [0, width - 1, cells.length - width, cells.length - 1];
  if (corners.some((cell) => left.has(cell))) return [];
  const graph = tileGraph(grid);
  const gaps: number[][] = [];
  for (const first of openings) {
    if (!left.delete(first)) continue;
    const gap = [first];
    for (const cell of gap) gap.push(...waysOf(graph, cell).filter((next) => left.delete(next)));
    gaps.push(gap.sort((a, b) => a - b));
  }
  // A maze is entered on the left, or else at the top.
  const rank = ([cell]: number[]): number => +(cell % width === width - 1) - +(cell % width === 0);
  return gaps.sort((a, b) => rank(a) - rank(b));
}

function nearestExit(grid: Grid, exits: number[], start?: number): number | undefined {
  if (exits.length < 2) return exits[0];
  if (start === undefined) return undefined;
  // As unsigned numbers, the steps to cells out of reach are the greatest.
  const steps = distanceMap(grid, { from: pointAt(grid, start) });
  return best(exits, (exit) => -(steps[exit] >>> 0));
}

/** Completes a grid with its marked ends, and with the border's gaps if it has just the others. */
export function withEnds(
  { wrap, ...grid }: Grid,
  marked: MarkedEnds = { exits: [] },
  openings?: readonly number[],
): DrawnMaze {
  demand(grid.cells.includes(OPEN), 'the maze has no open cell');
  const maze: Grid = wrap ? { ...grid, wrap } : grid;
  const marks = marked.start === undefined ? marked.exits : [marked.start, ...marked.exits];
  // A mark just inside a gap stands for it.
  const near = new Set(marks.flatMap((mark) => [mark, ...waysOf(tileGraph(maze), mark)]));
  const free = findGaps(maze, openings ?? borderOpenings(maze))
    .filter((gap) => !gap.some((cell) => near.has(cell)))
    .map((gap) => gap[(gap.length - 1) >> 1]);
  const missing = +(marked.start === undefined) + +(marked.exits.length === 0);
  const gaps = free.length === missing ? free : [];
  const start = marked.start ?? gaps.shift();
  const exit = gaps[0] ?? nearestExit(maze, marked.exits, start);
  return {
    ...maze,
    ...(start !== undefined && { start: pointAt(grid, start) }),
    ...(exit !== undefined && { exit: pointAt(grid, exit) }),
  };
}
