import { checkFunction, checkInteger } from '@private/checks';
import { SIDE_COUNT } from '../constants.ts';
import { checkedCell, type Grid, type MazeLike, type Point, readGrid } from '../grid.ts';
import { openNeighbours } from './neighbours.ts';
import { solveMaze } from './paths.ts';

/** How hard a maze is to solve by eye, and the measures behind that. */
export interface MazeDifficulty {
  /** `solutionLength + turns + 2 × wrongSteps`. It grows with the size of the maze. */
  readonly score: number;
  /** The steps of a shortest path from the start to the exit. */
  readonly solutionLength: number;
  /** How often that path changes direction. */
  readonly turns: number;
  /** Ways that leave the path before the exit, and never come back to it. */
  readonly wrongTurns: number;
  /** The depths of all wrong turns together, each counted up to 40 steps. */
  readonly wrongSteps: number;
}

/** The result of {@link hardestMaze}. */
export interface HardestMaze<T> {
  /** The number that `make` was given. */
  readonly seed: number;
  readonly maze: T;
  readonly difficulty: MazeDifficulty;
}

/** Past this depth a wrong turn fools no better, and many fair ones should beat one that is huge. */
const DEEPEST_COUNTED = 40;
const MAX_SEEDS = 100_000;

const UNSEEN = 0;
const ON_PATH = 1;
const SEEN = 2;

function countTurns(path: readonly Point[]): number {
  const isTurn = (_: Point, i: number): boolean =>
    i >= 2 && (path[i].y === path[i - 1].y) !== (path[i - 1].y === path[i - 2].y);
  return path.filter(isTurn).length;
}

/** Explores a way that leaves the path, and gives its depth, or 0 if it meets the path again. */
function depthOfWrongTurn(grid: Grid, marks: Uint8Array, first: number, found: Int32Array): number {
  let contacts = 0;
  let depth = 0;
  marks[first] = SEEN;
  for (let front = [first]; front.length > 0; depth++) {
    const next: number[] = [];
    for (const cell of front) {
      for (let i = openNeighbours(grid, cell, found) - 1; i >= 0; i--) {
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

function measure(maze: MazeLike): MazeDifficulty | undefined {
  const grid = readGrid('maze', maze);
  // The solver would ask for its own options instead.
  for (const end of ['start', 'exit'] as const) checkedCell(`maze.${end}`, grid[end], grid);
  const path = solveMaze(grid);
  if (!path) return undefined;
  const cells = path.map(({ x, y }) => y * grid.width + x);
  const marks = new Uint8Array(grid.cells.length);
  for (const cell of cells) marks[cell] = ON_PATH;
  const [ways, found] = [new Int32Array(SIDE_COUNT), new Int32Array(SIDE_COUNT)];
  let wrongTurns = 0;
  let wrongSteps = 0;
  for (const cell of cells.slice(0, -1)) {
    for (let i = openNeighbours(grid, cell, ways) - 1; i >= 0; i--) {
      const depth = marks[ways[i]] === UNSEEN ? depthOfWrongTurn(grid, marks, ways[i], found) : 0;
      if (depth > 0) wrongTurns++;
      wrongSteps += Math.min(depth, DEEPEST_COUNTED);
    }
  }
  const solutionLength = path.length - 1;
  const turns = countTurns(path);
  const score = solutionLength + turns + 2 * wrongSteps;
  return { score, solutionLength, turns, wrongTurns, wrongSteps };
}

/**
 * Rates a maze by the length of its solution, its turns, and the wrong turns along it. The score
 * is a rule of thumb for ranking mazes: it has not been fitted to people's solving times.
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
export function mazeDifficulty(maze: MazeLike): MazeDifficulty {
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
export function hardestMaze<T extends MazeLike>(
  count: number,
  make: (seed: number) => T,
): HardestMaze<T> {
  checkInteger('count', count, 1, MAX_SEEDS);
  checkFunction('make', make);
  let hardest: HardestMaze<T> | undefined;
  for (let seed = 0; seed < count; seed++) {
    const maze = make(seed);
    const difficulty = measure(maze);
    if (difficulty && difficulty.score > (hardest?.difficulty.score ?? -1)) {
      hardest = { seed, maze, difficulty };
    }
  }
  if (!hardest) throw new RangeError('make must give a maze that has a solution');
  return hardest;
}
