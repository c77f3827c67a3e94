import { aldousBroder } from './aldous-broder.ts';
import { backtracker } from './backtracker.ts';
import { binaryTree } from './binary-tree.ts';
import { eller } from './eller.ts';
import { fractalTessellation } from './fractal-tessellation.ts';
import { growingTree } from './growing-tree.ts';
import { huntAndKill } from './hunt-and-kill.ts';
import { kruskal } from './kruskal.ts';
import { parquet } from './parquet.ts';
import { prim } from './prim.ts';
import { recursiveDivision } from './recursive-division.ts';
import { sidewinder } from './sidewinder.ts';
import { spiral } from './spiral.ts';
import { threeRules } from './three-rules.ts';
import { wilson } from './wilson.ts';

/**
 * Every algorithm of the package by name, for menus and flags. Later releases may add to it.
 *
 * @group Choose an algorithm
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
  aldousBroder,
  huntAndKill,
  growingTree,
  binaryTree,
  spiral,
  parquet,
  fractalTessellation,
} as const;

/** A key of {@link MAZE_ALGORITHMS}. */
export type MazeAlgorithmName = keyof typeof MAZE_ALGORITHMS;
