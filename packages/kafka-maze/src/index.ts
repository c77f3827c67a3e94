/**
 * Seeded mazes as plain data: eight generators, an endless maze, a solver, and text, SVG and JSON.
 *
 * @module
 */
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
export { findRegions, type Regions } from './analysis/regions.ts';
export { type MazeStats, mazeStats } from './analysis/stats.ts';
export { mazeFromText } from './formats/from-text.ts';
export { mazeFromJson, mazeToJson } from './formats/json.ts';
export type { MazeFailureReason, MazeResult } from './formats/result.ts';
export { mazeToSvg, type SvgOptions } from './formats/to-svg.ts';
export { mazeToText, type TextOptions } from './formats/to-text.ts';
export { type MazeAlgorithm, type MazeDraft, Side } from './generation/draft.ts';
export { generateMaze, type MazeOptions } from './generation/generate-maze.ts';
export type { MazeMask } from './generation/mask.ts';
export { type MazeWindowOptions, mazeWindow } from './generation/maze-window.ts';
export { type Grid, type Maze, MazeLimits, type Point } from './grid.ts';
