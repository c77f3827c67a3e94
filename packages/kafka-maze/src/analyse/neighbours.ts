import { OPEN, SIDE_COUNT, WALL } from '../constants.ts';
import { type Grid, type Point, pointAt } from '../grid.ts';
import type { Graph } from './graph.ts';

/** With one or two columns, a seam would join cells that are the same or touch already. */
export function hasSeam({ width, wrap }: Grid): boolean {
  return wrap === true && width > 2;
}

/** Lists a cell if it is open, and gives the next index. Walls are random, so a branch would be slow. */
function list(
  cell: number,
  closed: Uint8Array,
  found: Int32Array,
  at: number,
  close: boolean,
): number {
  const next = at + +(closed[cell] === OPEN);
  found[at] = cell;
  if (close) closed[cell] = WALL;
  return next;
}

/**
 * Every cell is a node. Their order, right, down, up and left, settles ties between paths. It is a
 * class because searches inline methods, even when they meet several kinds of graph.
 */
class TileGraph implements Graph {
  readonly closed: Uint8Array;
  readonly stride: number = 1;
  readonly found: Int32Array = new Int32Array(2 * SIDE_COUNT);
  readonly width: number;
  readonly seam: boolean;

  constructor(grid: Grid) {
    this.closed = grid.cells;
    this.width = grid.width;
    this.seam = hasSeam(grid);
  }

  neighbours(cell: number, found: Int32Array, at: number, seen?: Uint8Array): number {
    const { width, seam } = this;
    const closed = seen ?? this.closed;
    const close = seen !== undefined;
    const x = cell % width;
    let end = at;
    if (x < width - 1) end = list(cell + 1, closed, found, end, close);
    else if (seam) end = list(cell - x, closed, found, end, close);
    if (cell + width < closed.length) end = list(cell + width, closed, found, end, close);
    if (cell >= width) end = list(cell - width, closed, found, end, close);
    if (x > 0) end = list(cell - 1, closed, found, end, close);
    else if (seam) end = list(cell + width - 1, closed, found, end, close);
    return end;
  }

  place(cell: number): Point {
    return pointAt(this, cell);
  }

  floor(): number {
    return 0;
  }

  turns(before: number, cell: number, after: number): boolean {
    return Math.abs(before - cell) < this.width !== Math.abs(cell - after) < this.width;
  }
}

export function tileGraph(grid: Grid): Graph {
  return new TileGraph(grid);
}

/** Adds to the first `sides` of `found` each open cell at a corner between two of them. */
export function addCorners(graph: Graph, cell: number, sides: number): number {
  const { closed, found } = graph;
  let end = sides;
  for (let i = 0; i < sides; i++) {
    for (let j = i + 1; j < sides; j++) {
      if (!graph.turns(found[i], cell, found[j])) continue;
      end = list(found[i] + found[j] - cell, closed, found, end, false);
    }
  }
  return end;
}
