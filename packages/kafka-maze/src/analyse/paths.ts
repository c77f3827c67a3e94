import { checkObject } from '@private/checks';
import { OPEN, SIDE_COUNT } from '../constants.ts';
import {
  checkedCell,
  type Grid,
  type GridLike,
  type Maze,
  type MazeLike,
  type Point,
  pointAt,
  readGrid,
} from '../grid.ts';
import { createFlood, spread, UNREACHED } from './flood.ts';
import { openNeighbours } from './neighbours.ts';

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
  if (grid.cells[from] !== OPEN) return undefined;
  // Searching from the far end lets the path be read off forwards. A byte for each cell is enough to
  // tell the nearer neighbour, and counting by twos keeps it from ever wrapping to UNREACHED.
  const marks = new Int8Array(grid.cells.length);
  spread(createFlood(grid, marks), to, 0, 2, from);
  if (marks[from] === UNREACHED) return undefined;
  const found = new Int32Array(SIDE_COUNT);
  const path = [pointAt(grid, from)];
  for (let cell = from; cell !== to; ) {
    openNeighbours(grid, cell, found);
    let nearer = 0;
    while (((marks[cell] - marks[found[nearer]]) & 0xff) !== 2) nearer++;
    cell = found[nearer];
    path.push(pointAt(grid, cell));
  }
  return path;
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
  const distances = new Int32Array(grid.cells.length);
  spread(createFlood(grid, distances), from, 0, 1);
  return distances;
}
