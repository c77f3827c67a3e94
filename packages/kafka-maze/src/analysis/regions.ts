import { checkGrid, type Grid } from '../grid.ts';
import { createFlood, spread } from './flood.ts';

/** The groups of open cells that are joined, numbered from 0 in reading order. */
export interface Regions {
  /** The region of each cell, by rows, with -1 for walls. */
  readonly labels: Int32Array;
  /** The number of cells in each region. */
  readonly sizes: number[];
}

/**
 * Finds which open cells are joined.
 *
 * @example
 * ```ts
 * const { labels, sizes } = findRegions(generateMaze({ seed: 1 }));
 * const sealedPockets = sizes.length - 1;
 * ```
 */
export function findRegions(maze: Grid): Regions {
  checkGrid('maze', maze);
  const labels = new Int32Array(maze.cells.length);
  const flood = createFlood(maze, labels);
  const sizes: number[] = [];
  for (let cell = 0; cell < labels.length; cell++) {
    if (flood.dry[cell]) {
      sizes.push(spread(flood, cell, sizes.length, 0));
    }
  }
  return { labels, sizes };
}
