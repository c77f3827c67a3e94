import { checkFunction, checkInteger, checkNumber, checkObject } from '@private/checks';
import { endsOf, isLayout, type MazeLike, readGrid } from '../grid.ts';
import { type LayoutMaze, mazeData } from '../layouts/layout.ts';
import { layoutGraph } from '../layouts/search.ts';
import { shortestPath } from './flood.ts';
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

const UNSEEN = 0;
const ON_PATH = 1;
const SEEN = 2;

/** Explores a way that leaves the path, and gives its depth, or 0 if it meets the path again. */
function depthOfWrongTurn(graph: Graph, marks: Uint8Array, first: number): number {
  const found: number[] = [];
  let [contacts, depth] = [0, 0];
  marks[first] = SEEN;
  for (let front = [first]; front.length > 0; depth++) {
    const next: number[] = [];
    for (const node of front) {
      for (let i = graph.neighbours(node, graph.closed, found, 0) - 1; i >= 0; i--) {
        if (marks[found[i]] === ON_PATH) contacts++;
        if (marks[found[i]] !== UNSEEN) continue;
        marks[found[i]] = SEEN;
        next.push(found[i]);
      }
    }
    front = next;
  }
  return contacts === 1 ? depth : 0;
}

function rate(graph: Graph, start: number, exit: number): MazeDifficulty | undefined {
  const path = shortestPath(graph, start, [exit]);
  if (!path) return undefined;
  const marks = new Uint8Array(graph.closed.length);
  for (const node of path) marks[node] = ON_PATH;
  const solutionLength = path.length - 1;
  let [turns, wrongTurns, wrongSteps] = [0, 0, 0];
  for (let step = 0; step < solutionLength; step++) {
    if (step > 0 && graph.turns(path[step - 1], path[step], path[step + 1])) turns++;
    for (const way of waysOf(graph, path[step])) {
      const depth = marks[way] === UNSEEN ? depthOfWrongTurn(graph, marks, way) : 0;
      if (depth > 0) wrongTurns++;
      wrongSteps += Math.min(depth, DEEPEST_COUNTED / graph.stride);
    }
  }
  const score = graph.stride * (solutionLength + 2 * wrongSteps) + turns;
  return { score, solutionLength, turns, wrongTurns, wrongSteps };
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
