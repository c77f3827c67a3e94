/**
 * Seeded mazes as plain data: eight generators, an endless maze, a solver, and text, SVG and JSON.
 *
 * @module
 */
export { MAZE_ALGORITHMS, type MazeAlgorithmName } from './algorithms/all.ts';
export { backtracker } from './algorithms/backtracker.ts';
export { eller } from './algorithms/eller.ts';
export { kruskal } from './algorithms/kruskal.ts';
export { prim } from './algorithms/prim.ts';
export { recursiveDivision } from './algorithms/recursive-division.ts';
export { sidewinder } from './algorithms/sidewinder.ts';
export { threeRules } from './algorithms/three-rules.ts';
export { wilson } from './algorithms/wilson.ts';
export {
  type DistanceOptions,
  distanceMap,
  type SolveOptions,
  solveMaze,
} from './analysis/paths.ts';
export { type MazeAlgorithm, type MazeDraft, Side } from './generation/draft.ts';
export { generateMaze, type MazeOptions } from './generation/generate-maze.ts';
export { type MazeWindowOptions, mazeWindow } from './generation/maze-window.ts';
export * from './level-exports.ts';
