import { type GridLike, readGrid } from '../grid.ts';
import { createFlood, spread } from './flood.ts';
import { tileGraph } from './neighbours.ts';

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
 * @group Solve and measure
 * @throws RangeError or TypeError if `maze` is not a grid.
 * @example
 * ```ts
 * import { findRegions, generateMaze } from '@retro/kafka-maze';
 *
 * const { sizes } = findRegions(generateMaze({ seed: 1, solvable: false }));
 * console.log(sizes.length - 1, 'sealed pockets');
 * ```
 */
export function findRegions(maze: GridLike): Regions {
  const graph = tileGraph(readGrid('maze', maze));
  const labels = new Int32Array(graph.closed.length);
  const flood = createFlood(graph, labels);
  const sizes: number[] = [];
  for (let node = 0; node < labels.length; node++) {
    if (!flood.seen[node]) sizes.push(spread(flood, [node], sizes.length, 0).count);
  }
  return { labels, sizes };
}

/** The number of the largest region, and the first on a tie. */
export function largestOf(sizes: readonly number[]): number {
  return sizes.reduce((best, size, region) => (size > sizes[best] ? region : best), 0);
}
