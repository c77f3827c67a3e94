import { OPEN, SIDE_COUNT } from '../constants.ts';
import {
  checkedCell,
  type Grid,
  type GridLike,
  type Maze,
  type MazeLike,
  readGrid,
} from '../grid.ts';
import { UNREACHED } from './flood.ts';
import { openNeighbours } from './neighbours.ts';
import { distanceMap } from './paths.ts';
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

function countSteps(maze: Grid | Maze): number | undefined {
  if (!('exit' in maze)) return undefined;
  const exit = checkedCell('maze.exit', maze.exit, maze);
  const steps = distanceMap(maze)[exit];
  return steps === UNREACHED ? undefined : steps;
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
  const solutionLength = countSteps(grid);
  const found = new Int32Array(SIDE_COUNT);
  let openCells = 0;
  let deadEnds = 0;
  let junctions = 0;
  let passageEnds = 0;
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (grid.cells[cell] !== OPEN) continue;
    const ways = openNeighbours(grid, cell, found);
    openCells++;
    passageEnds += ways;
    if (ways === 1) deadEnds++;
    if (ways >= 3) junctions++;
  }
  const regions = findRegions(grid).sizes.length;
  const loops = passageEnds / 2 - openCells + regions;
  return { openCells, deadEnds, junctions, regions, loops, solutionLength };
}
