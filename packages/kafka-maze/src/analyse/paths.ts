import { checkObject } from '@private/checks';
import {
  checkedCell,
  type Grid,
  type GridLike,
  type Maze,
  type MazeLike,
  type Point,
  readGrid,
} from '../grid.ts';
import { distancesFrom, shortestPath } from './flood.ts';
import { tileGraph } from './neighbours.ts';

/** The options of {@link distanceMap}. */
export interface DistanceOptions {
  /** Default: the maze's start. A grid with no start needs it. */
  readonly from?: Point;
}

/** The options of {@link solveMaze}. */
export interface SolveOptions extends DistanceOptions {
  /** Default: the maze's exit. A grid with no exit needs it. */
  readonly to?: Point;
}

function firstCell(maze: Grid | Maze, { from }: DistanceOptions): number {
  if (from === undefined && 'start' in maze) return checkedCell('maze.start', maze.start, maze);
  return checkedCell('from', from, maze);
}

function lastCell(maze: Grid | Maze, { to }: SolveOptions): number {
  if (to === undefined && 'exit' in maze) return checkedCell('maze.exit', maze.exit, maze);
  return checkedCell('to', to, maze);
}

/** Checks the arguments of a search, and gives its ends as indices in `cells`. */
export function readSearch(
  given: GridLike | MazeLike,
  options: SolveOptions,
): { grid: Grid | Maze; from: number; to: number } {
  const maze = readGrid('maze', given);
  const from = firstCell(maze, checkObject('options', options));
  return { grid: maze, from, to: lastCell(maze, options) };
}

/**
 * Finds a shortest path, with both its ends, by steps up, down, left and right. It gives `undefined`
 * when there is none, or when either end is a wall.
 *
 * @group Solve and measure
 * @throws RangeError or TypeError for a bad maze, or an end outside it.
 * @example
 * ```ts
 * import { generateMaze, solveMaze } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1 });
 * const wayOut = solveMaze(maze);
 * const toCorner = solveMaze(maze, { to: { x: 1, y: 1 } });
 * ```
 */
export function solveMaze(
  maze: GridLike | MazeLike,
  options: SolveOptions = {},
): Point[] | undefined {
  const { grid, from, to } = readSearch(maze, options);
  const graph = tileGraph(grid);
  return shortestPath(graph, from, [to])?.map(graph.place);
}

/**
 * Gives the number of steps to each cell, by rows, with -1 for walls and cells out of reach.
 *
 * @group Solve and measure
 * @throws RangeError or TypeError for a bad maze, or a start outside it.
 * @example
 * ```ts
 * import { distanceMap, generateMaze } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1 });
 * const stepsToExit = distanceMap(maze)[maze.exit.y * maze.width + maze.exit.x];
 * ```
 */
export function distanceMap(maze: GridLike | MazeLike, options: DistanceOptions = {}): Int32Array {
  const grid = readGrid('maze', maze);
  const from = firstCell(grid, checkObject('options', options));
  return distancesFrom(tileGraph(grid), [from]);
}
