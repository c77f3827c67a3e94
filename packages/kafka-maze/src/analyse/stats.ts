import { endsOf, type GridLike, type MazeLike, readGrid } from '../grid.ts';
import type { Pair } from './farthest.ts';
import { shortestPath } from './flood.ts';
import { findWays, type Graph } from './graph.ts';
import { tileGraph } from './neighbours.ts';
import { findRegions } from './regions.ts';

/** What {@link mazeStats} counts. A maze is perfect when it has one region and no loop. */
export interface MazeStats {
  readonly openCells: number;
  /** Open cells with one open neighbour. The start and the exit count like any other cell. */
  readonly deadEnds: number;
  /** Open cells with three or four open neighbours. */
  readonly junctions: number;
  /** Groups of open cells that are joined. */
  readonly regions: number;
  /** Independent loops: how many passages could be closed without parting any region. */
  readonly loops: number;
  /** Steps from the start to the exit, one fewer than the cells of the path; `undefined` if none. */
  readonly solutionLength: number | undefined;
}

export function measureGraph(graph: Graph, regions: number, ends?: Pair): MazeStats {
  const { closed } = graph;
  let [openCells, deadEnds, junctions, passageEnds] = [0, 0, 0, 0];
  for (let node = 0; node < closed.length; node++) {
    if (closed[node]) continue;
    const ways = findWays(graph, node);
    openCells++;
    passageEnds += ways;
    if (ways === 1) deadEnds++;
    if (ways >= 3) junctions++;
  }
  const loops = passageEnds / 2 - openCells + regions;
  const path = ends && shortestPath(graph, ends[0], [ends[1]]);
  return {
    openCells,
    deadEnds,
    junctions,
    regions,
    loops,
    solutionLength: path && path.length - 1,
  };
}

/**
 * Measures a maze, to compare algorithms or seeds.
 *
 * @group Solve and measure
 * @throws RangeError or TypeError if `maze` is not a grid.
 * @example
 * ```ts
 * import { generateMaze, mazeStats } from '@retro/kafka-maze';
 *
 * const { deadEnds, junctions, solutionLength } = mazeStats(generateMaze({ seed: 1 }));
 * console.log(deadEnds, junctions, solutionLength);
 * ```
 */
export function mazeStats(maze: GridLike | MazeLike): MazeStats {
  const grid = readGrid('maze', maze);
  const ends = 'start' in grid && 'exit' in grid ? endsOf(grid) : undefined;
  return measureGraph(tileGraph(grid), findRegions(grid).sizes.length, ends);
}
