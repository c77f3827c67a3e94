/**
 * Seeded mazes as plain data: generators, levels, endless mazes, a solver, traces, and pictures.
 *
 * @module
 */

export { aldousBroder } from './algorithms/aldous-broder.ts';
export { MAZE_ALGORITHMS, type MazeAlgorithmName } from './algorithms/all.ts';
export { backtracker } from './algorithms/backtracker.ts';
export { binaryTree } from './algorithms/binary-tree.ts';
export { eller } from './algorithms/eller.ts';
export { fractalTessellation } from './algorithms/fractal-tessellation.ts';
export {
  type GrowingTreeOptions,
  growingTree,
  growingTreeWith,
} from './algorithms/growing-tree.ts';
export { huntAndKill } from './algorithms/hunt-and-kill.ts';
export { kruskal } from './algorithms/kruskal.ts';
export { parquet } from './algorithms/parquet.ts';
export { prim } from './algorithms/prim.ts';
export { recursiveDivision } from './algorithms/recursive-division.ts';
export { sidewinder } from './algorithms/sidewinder.ts';
export { spiral } from './algorithms/spiral.ts';
export { threeRules } from './algorithms/three-rules.ts';
export { wilson } from './algorithms/wilson.ts';
export {
  type DistanceOptions,
  distanceMap,
  type SolveOptions,
  solveMaze,
} from './analysis/paths.ts';
export { type MazeAlgorithm, type MazeDraft, type RoomMark, Side } from './generation/draft.ts';
export { type EndlessWindowOptions, endlessWindow } from './generation/endless/endless-window.ts';
export { generateMaze, type MazeOptions } from './generation/generate-maze.ts';
export { type MazeWindowOptions, mazeWindow } from './generation/maze-window.ts';
export * from './level-exports.ts';
export type { MazeStep, MazeSteps } from './trace/step-log.ts';
export { type MazeTrace, traceMaze } from './trace/trace-maze.ts';
export { type SolverStep, type SolverTrace, traceSolver } from './trace/trace-solver.ts';
