import {
  checkBoolean,
  checkFunction,
  checkInteger,
  checkObject,
  grouped,
  throwBadArgument,
} from '@private/checks';
import { OPEN } from '../constants.ts';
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
import { AStar, type Estimate, pathTo } from './a-star.ts';
import { distancesFrom, shortestPath } from './flood.ts';
import { boundsOf, findWays } from './graph.ts';
import { addCorners, hasSeam, tileGraph } from './neighbours.ts';
import { preparationOf } from './prepare.ts';
import { preparedPath } from './prepared-path.ts';

/** The options of {@link distanceMap}. */
export interface DistanceOptions {
  /** A cell, or several, of which the nearest counts. Default: the maze's start, if it has one. */
  readonly from?: Point | readonly Point[];
  /** Cells that are more steps away get -1. Default: no limit. */
  readonly maxSteps?: number;
}

/** The options of {@link solveMaze}. */
export interface SolveOptions {
  /** Default: the maze's start. A grid with no start needs it. */
  readonly from?: Point;
  /** A cell, or several, of which the nearest is taken. Default: the maze's exit, if it has one. */
  readonly to?: Point | readonly Point[];
  /** Allows diagonal steps, which cost √2 times as much and cut no wall's corner. Default `false`. */
  readonly diagonal?: boolean;
  /**
   * The cost of entering an open cell: at least 1, or `Infinity` to make it count as a wall. It is
   * not asked of `from`, and may be asked of another cell several times. Default: 1 for every cell.
   */
  readonly cost?: (x: number, y: number) => number;
}

const MAX_VISITS = 8_388_608;
// A* is tried on a plain map while it stays within this many visits, or this share of the cells.
const FEW_VISITS = 200;
const SMALL_SHARE = 1 / 64;

/** The cells of an option, or else of the maze's own end. */
export function readCells(
  maze: Grid & Partial<Maze>,
  name: 'from' | 'to',
  given: Point | readonly Point[] | undefined,
): number[] {
  const end = name === 'from' ? 'start' : 'exit';
  if (given === undefined) {
    if (end in maze) return [checkedCell(`maze.${end}`, maze[end], maze)];
    throw new TypeError(`${name} is needed, as the maze has no ${end}: placeEnds gives it one`);
  }
  if (!Array.isArray(given)) return [checkedCell(name, given as Point, maze)];
  return Array.from(given, (point, i) => checkedCell(`${name}[${i}]`, point, maze));
}

/** The length of the way to the box round the goals, if there were no walls. */
function straightEstimate(grid: Grid, goals: readonly number[], diagonal: boolean): Estimate {
  const { width } = grid;
  const box = boundsOf({ place: (cell) => pointAt(grid, cell) }, goals);
  const round = hasSeam(grid) ? width - box.width : 2 * width;
  return (cell) => {
    const y = (cell / width) | 0;
    const x = cell - y * width;
    const aside = Math.max(box.x - x, x - box.x - box.width, 0);
    const dx = Math.min(aside, round - aside);
    const dy = Math.max(box.y - y, y - box.y - box.height, 0);
    return diagonal ? dx + dy - (2 - Math.SQRT2) * Math.min(dx, dy) : dx + dy;
  };
}

function cheapestPath(
  grid: Grid,
  search: AStar,
  goals: readonly number[],
  diagonal: boolean,
  maxVisits: number,
  stepCost?: (cell: number, next: number) => number,
): Point[] | undefined | 'too-far' {
  const others = goals.length > 1 ? new Set(goals) : undefined;
  const graph = tileGraph(grid);
  const { found } = graph;
  for (let visit = search.take(); visit; visit = search.take()) {
    if (visit.node === goals[0] || others?.has(visit.node)) return pathTo(grid, visit);
    if (search.visits > maxVisits) return 'too-far';
    const sides = findWays(graph, visit.node);
    for (let i = (diagonal ? addCorners(graph, visit.node, sides) : sides) - 1; i >= 0; i--) {
      if (found[i] === visit.previous?.node) continue;
      const cost = stepCost ? stepCost(visit.node, found[i]) : 1;
      if (cost < Infinity) search.step(visit, found[i], cost);
    }
  }
  return undefined;
}

function plainPath(grid: Grid, from: number, goals: number[]): Point[] | undefined {
  const estimate = straightEstimate(grid, goals, false);
  const prepared = goals.length === 1 && preparationOf(grid);
  if (prepared) return preparedPath(prepared, from, goals[0], estimate);
  // A* needs no pass over the whole map, but a flood is several times as quick for each cell.
  const maxVisits = Math.max(FEW_VISITS, grid.cells.length * SMALL_SHARE);
  if (estimate(from) * estimate(from) <= maxVisits) {
    const path = cheapestPath(grid, new AStar(from, estimate), goals, false, maxVisits);
    if (path !== 'too-far') return path;
  }
  return shortestPath(tileGraph(grid), from, goals)?.map((cell) => pointAt(grid, cell));
}

function weightedPath(
  grid: Grid,
  from: number,
  goals: number[],
  { diagonal = false, cost }: SolveOptions,
): Point[] | undefined {
  const { width } = grid;
  const costOf = (cell: number): number => {
    if (!cost || cell === from) return 1;
    const [x, y] = [cell % width, (cell / width) | 0];
    const value = cost(x, y);
    if (typeof value === 'number' && value >= 1) return value;
    return throwBadArgument(RangeError, `cost(${x}, ${y})`, 'at least 1, or Infinity', value);
  };
  const stepCost = (cell: number, next: number): number => {
    const across = (next % width) - (cell % width);
    if (across === 0 || across === next - cell) return costOf(next);
    const isCut = costOf(cell + across) === Infinity || costOf(next - across) === Infinity;
    return isCut ? Infinity : Math.SQRT2 * costOf(next);
  };
  const open = goals.filter((goal) => grid.cells[goal] === OPEN && costOf(goal) < Infinity);
  if (open.length === 0) return undefined;
  const search = new AStar(from, straightEstimate(grid, open, diagonal));
  const path = cheapestPath(grid, search, open, diagonal, MAX_VISITS, stepCost);
  if (path !== 'too-far') return path;
  throw new RangeError(`with cost or diagonal, to must be found in ${grouped(MAX_VISITS)} visits`);
}

/**
 * Finds a shortest path, or with `cost` a cheapest one, with both its ends. It gives `undefined` when
 * there is none, as from a wall or to one. A short path takes as little time on a large map as on a
 * small one; for many long paths, see {@link prepareMaze}.
 *
 * @group Solve and measure
 * @throws RangeError or TypeError for a bad maze or option, an end outside the maze, and a search
 * with `cost` or `diagonal` that visits cells more than 8,388,608 times.
 * @example
 * ```ts
 * import { generateDungeon, solveMaze } from '@retro/kafka-maze';
 *
 * const dungeon = generateDungeon({ seed: 1 });
 * const wayOut = solveMaze(dungeon);
 * const toNearestDoor = solveMaze(dungeon, { to: dungeon.doors, diagonal: true });
 * const roundTheMud = solveMaze(dungeon, { cost: (x, y) => (x > 9 && y > 15 ? 5 : 1) });
 * ```
 */
export function solveMaze(
  maze: GridLike | MazeLike,
  options: SolveOptions = {},
): Point[] | undefined {
  const grid = readGrid('maze', maze);
  const { diagonal = false, cost } = checkObject('options', options);
  checkBoolean('diagonal', diagonal);
  if (cost !== undefined) checkFunction('cost', cost);
  if (Array.isArray(options.from)) checkObject('from', options.from);
  const from = readCells(grid, 'from', options.from)[0];
  const goals = readCells(grid, 'to', options.to);
  if (grid.cells[from] !== OPEN || goals.every((goal) => grid.cells[goal] !== OPEN))
    return undefined;
  return diagonal || cost ? weightedPath(grid, from, goals, options) : plainPath(grid, from, goals);
}

/**
 * Gives the number of steps to each cell, by rows, with -1 for walls and cells out of reach.
 *
 * @group Solve and measure
 * @throws RangeError or TypeError for a bad maze or option, or a start outside the maze.
 * @example
 * ```ts
 * import { distanceMap, generateMaze } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1 });
 * const stepsToExit = distanceMap(maze)[maze.exit.y * maze.width + maze.exit.x];
 * const nearAnEnd = distanceMap(maze, { from: [maze.start, maze.exit], maxSteps: 20 });
 * ```
 */
export function distanceMap(maze: GridLike | MazeLike, options: DistanceOptions = {}): Int32Array {
  const grid = readGrid('maze', maze);
  const { from, maxSteps = Infinity } = checkObject('options', options);
  if (maxSteps !== Infinity) checkInteger('maxSteps', maxSteps, 0);
  return distancesFrom(tileGraph(grid), readCells(grid, 'from', from), maxSteps);
}
