import { OPEN } from '../constants.ts';
import { type Grid, pointAt } from '../grid.ts';
import type { Graph } from './graph.ts';

/** With one or two columns, a seam would join cells that are the same or touch already. */
export function hasSeam({ width, wrap }: Grid): boolean {
  return wrap === true && width > 2;
}

/** Lists a cell if it is open, and gives the next index. Walls are random, so a branch would be slow. */
function list(cell: number, closed: Uint8Array, found: number[], at: number): number {
  found[at] = cell;
  return at + +(closed[cell] === OPEN);
}

/** Every cell is a node. Their order, right, down, up and left, settles ties between paths. */
export function tileGraph(grid: Grid): Graph {
  const { width, cells } = grid;
  const seam = hasSeam(grid);
  const isLevel = (a: number, b: number): boolean => Math.abs(a - b) < width;
  return {
    closed: cells,
    stride: 1,
    neighbours(cell, closed, found, at) {
      const x = cell % width;
      let end = at;
      if (x < width - 1) end = list(cell + 1, closed, found, end);
      else if (seam) end = list(cell - x, closed, found, end);
      if (cell + width < closed.length) end = list(cell + width, closed, found, end);
      if (cell >= width) end = list(cell - width, closed, found, end);
      if (x > 0) end = list(cell - 1, closed, found, end);
      else if (seam) end = list(cell + width - 1, closed, found, end);
      return end;
    },
    place: (cell) => pointAt(grid, cell),
    turns: (before, cell, after) => isLevel(before, cell) !== isLevel(cell, after),
  };
}

/** Cells are neighbours by a corner too, where both cells beside that corner are open. */
export function diagonalGraph(grid: Grid): Graph {
  const graph = tileGraph(grid);
  const neighbours: Graph['neighbours'] = (cell, closed, found, at) => {
    const sides = graph.neighbours(cell, closed, found, at);
    let end = sides;
    for (let i = at; i < sides; i++) {
      for (let j = i + 1; j < sides; j++) {
        if (!graph.turns(found[i], cell, found[j])) continue;
        end = list(found[i] + found[j] - cell, closed, found, end);
      }
    }
    return end;
  };
  return { ...graph, neighbours };
}
