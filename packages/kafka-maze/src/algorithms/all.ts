import { backtracker } from './backtracker.ts';
import { eller } from './eller.ts';
import { kruskal } from './kruskal.ts';
import { prim } from './prim.ts';
import { recursiveDivision } from './recursive-division.ts';
import { sidewinder } from './sidewinder.ts';
import { threeRules } from './three-rules.ts';
import { wilson } from './wilson.ts';

/**
 * Every algorithm of the package by name, for menus and flags. Later releases may add to it.
 *
 * @group Algorithms
 * @example
 * ```ts
 * import { generateMaze, MAZE_ALGORITHMS, mazeStats } from '@retro/kafka-maze';
 *
 * for (const [name, algorithm] of Object.entries(MAZE_ALGORITHMS)) {
 *   console.log(name, mazeStats(generateMaze({ seed: 1, algorithm })).deadEnds);
 * }
 * ```
 */
export const MAZE_ALGORITHMS = {
  threeRules,
  backtracker,
  eller,
  kruskal,
  prim,
  wilson,
  recursiveDivision,
  sidewinder,
} as const;

/** A key of {@link MAZE_ALGORITHMS}. */
export type MazeAlgorithmName = keyof typeof MAZE_ALGORITHMS;
