import { checkFunction, checkInteger, checkNumber, checkObject } from '@private/checks';
import { endsOf, isLayout, type MazeLike, readGrid } from '../grid.ts';
import { type LayoutMaze, mazeData } from '../layouts/layout.ts';
import { layoutGraph } from '../layouts/search.ts';
import { createFlood, shortestPath, spread, UNREACHED } from './flood.ts';
import { type Graph, waysOf } from './graph.ts';
import { tileGraph } from './neighbours.ts';

/** How hard a maze is to solve by eye, and the measures behind that. */
export interface MazeDifficulty {
  /**
   * `solutionLength + turns + 2 × wrongSteps`, where a step from room to room of a layout counts as
   * two, as it does on tiles. It grows with the size of the maze.
   */
  readonly score: number;
  /** The steps of a shortest path from the start to the exit. */
  readonly solutionLength: number;
  /** How often that path changes direction by more than 40°. */
  readonly turns: number;
  /** Ways that leave the path before the exit, and never come back to it. */
  readonly wrongTurns: number;
  /** The depths of all wrong turns together, each counted up to 40 cells or 20 rooms. */
  readonly wrongSteps: number;
}

/** The result of {@link hardestMaze} and {@link findMaze}. */
export interface HardestMaze<T> {
  /** The number that `make` was given. */
  readonly seed: number;
  readonly maze: T;
  readonly difficulty: MazeDifficulty;
}

/** The options of {@link findMaze}. */
export interface FindMazeOptions {
  /** The lowest score that will do. Default 0. */
  readonly minScore?: number;
  /** The highest score that will do. Default: no limit. */
  readonly maxScore?: number;
  /** How many seeds to try, up to 100,000. Default 1,000. */
  readonly count?: number;
}

/** In cells. A deeper wrong turn fools no better, and many fair ones should beat one that is huge. */
const DEEPEST_COUNTED = 40;
const DEFAULT_SEEDS = 1000;
const MAX_SEEDS = 100_000;

/** The depth of each way that leaves a path before its end, and never comes back to it. */
function wrongTurnsOf(graph: Graph, path: readonly number[]): number[] {
  const flood = createFlood(graph, new Int32Array(graph.closed.length));
  const { seen, marks: branches } = flood;
  for (const node of path) seen[node] = 1;
  const depths: number[] = [];
  for (const node of path) {
    for (const way of waysOf(graph, node)) {
      if (branches[way] !== UNREACHED) depths[branches[way]] = 0;
      if (seen[way] || node === path[path.length - 1]) continue;
      depths.push(spread(flood, [way], depths.length, 0).steps + 1);
    }
  }
  return depths.filter((depth) => depth > 0);
}

function rate(graph: Graph, start: number, exit: number): MazeDifficulty | undefined {
  const path = shortestPath(graph, start, [exit]);
  if (!path) return undefined;
  const solutionLength = path.length - 1;
  const turns = path.slice(2).filter((after, i) => graph.turns(path[i], path[i + 1], after)).length;
  const depths = wrongTurnsOf(graph, path);
  const deepest = DEEPEST_COUNTED / graph.stride;
  const wrongSteps = depths.reduce((sum, depth) => sum + Math.min(depth, deepest), 0);
  const score = graph.stride * (solutionLength + 2 * wrongSteps) + turns;
  return { score, solutionLength, turns, wrongTurns: depths.length, wrongSteps };
}

function measure(maze: MazeLike | LayoutMaze): MazeDifficulty | undefined {
  if (isLayout(maze)) return rate(layoutGraph(mazeData(maze)), maze.start, maze.exit);
  return rate(tileGraph(readGrid('maze', maze)), ...endsOf(maze));
}

/** The mazes of the first seeds that have a solution. */
function* rateSeeds<T extends MazeLike | LayoutMaze>(
  count: number,
  make: (seed: number) => T,
): Generator<HardestMaze<T>> {
  checkInteger('count', count, 1, MAX_SEEDS);
  checkFunction('make', make);
  for (let seed = 0; seed < count; seed++) {
    const maze = make(seed);
    const difficulty = measure(maze);
    if (difficulty) yield { seed, maze, difficulty };
  }
}

/**
 * Rates a tile maze or a carved layout by the length of its solution, its turns, and the wrong turns
 * along it. The score is a rule of thumb for ranking mazes: it has not been fitted to solving times.
 *
 * @group Solve and measure
 * @throws RangeError or TypeError for a bad maze, and for one that has no solution.
 * @example
 * ```ts
 * import { generateMaze, mazeDifficulty, wilson } from '@retro/kafka-maze';
 *
 * const { score, wrongTurns } = mazeDifficulty(generateMaze({ seed: 1, algorithm: wilson }));
 * console.log(score, wrongTurns);
 * ```
 */
export function mazeDifficulty(maze: MazeLike | LayoutMaze): MazeDifficulty {
  const difficulty = measure(maze);
  if (!difficulty) throw new RangeError('maze must have a way from its start to its exit');
  return difficulty;
}

/**
 * Makes a maze from each seed from 0 to `count - 1`, and gives the one with the highest score. The
 * first wins a tie, and mazes with no solution are passed over. `count` is at most 100,000.
 *
 * @group Solve and measure
 * @throws RangeError or TypeError for a bad argument, and if none of the mazes has a solution.
 * @example
 * ```ts
 * import { generateMaze, hardestMaze, wilson } from '@retro/kafka-maze';
 *
 * const { seed, difficulty } = hardestMaze(50, (seed) => generateMaze({ seed, algorithm: wilson }));
 * console.log(`Seed ${seed} scores ${difficulty.score}.`);
 * ```
 */
export function hardestMaze<T extends MazeLike | LayoutMaze>(
  count: number,
  make: (seed: number) => T,
): HardestMaze<T> {
  let hardest: HardestMaze<T> | undefined;
  for (const rated of rateSeeds(count, make)) {
    if (rated.difficulty.score > (hardest?.difficulty.score ?? -1)) hardest = rated;
  }
  if (!hardest) throw new RangeError('make must give a maze that has a solution');
  return hardest;
}

/**
 * Makes a maze from each seed from 0 up, and gives the first whose score lies in a band, or
 * `undefined` if none of `count` does.
 *
 * @group Solve and measure
 * @throws RangeError or TypeError for a bad argument.
 * @example
 * ```ts
 * import { findMaze, generateMaze, wilson } from '@retro/kafka-maze';
 *
 * const make = (seed: number) => generateMaze({ seed: `2027-03-14/${seed}`, algorithm: wilson });
 * const daily = findMaze({ minScore: 300, maxScore: 400 }, make);
 * console.log(daily?.seed, daily?.difficulty.score);
 * ```
 */
export function findMaze<T extends MazeLike | LayoutMaze>(
  options: FindMazeOptions,
  make: (seed: number) => T,
): HardestMaze<T> | undefined {
  const {
    minScore = 0,
    maxScore = Infinity,
    count = DEFAULT_SEEDS,
  } = checkObject('options', options);
  checkNumber('maxScore', maxScore, 0, Infinity);
  checkNumber('minScore', minScore, 0, maxScore);
  for (const rated of rateSeeds(count, make)) {
    if (rated.difficulty.score >= minScore && rated.difficulty.score <= maxScore) return rated;
  }
  return undefined;
}
