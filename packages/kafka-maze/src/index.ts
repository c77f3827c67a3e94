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
  type HardestMaze,
  hardestMaze,
  type MazeDifficulty,
  mazeDifficulty,
} from './analysis/difficulty.ts';
export {
  type DistanceOptions,
  distanceMap,
  type SolveOptions,
  solveMaze,
} from './analysis/paths.ts';
export { findRegions, type Regions } from './analysis/regions.ts';
export { type MazeStats, mazeStats } from './analysis/stats.ts';
export { type AutotileOptions, autotileMasks } from './engines/autotile.ts';
export type { Level } from './engines/level.ts';
export { type RoomEdge, type RoomGraph, type RoomNode, roomGraph } from './engines/room-graph.ts';
export { mazeToTiled, type TiledOptions } from './engines/tiled.ts';
export type { TiledMap, TiledObject } from './engines/tiled-map.ts';
export { type TilesetOptions, tilesetPixels } from './engines/tileset.ts';
export { type WallSegment, wallRects, wallSegments } from './engines/walls.ts';
export type { MazeColors } from './formats/colors.ts';
export { mazeFromText } from './formats/from-text.ts';
export { mazeFromJson, mazeToJson } from './formats/json.ts';
export type { MazeFailureReason, MazeResult } from './formats/result.ts';
export { mazeToSvg, type SvgOptions } from './formats/to-svg.ts';
export { mazeToText, type TextOptions } from './formats/to-text.ts';
export { type MazeAlgorithm, type MazeDraft, type RoomMark, Side } from './generation/draft.ts';
export { type EndlessWindowOptions, endlessWindow } from './generation/endless/endless-window.ts';
export { generateMaze, type MazeOptions } from './generation/generate-maze.ts';
export type { MazeMask } from './generation/mask.ts';
export { type MazeWindowOptions, mazeWindow } from './generation/maze-window.ts';
export {
  type Grid,
  type GridLike,
  type Maze,
  type MazeLike,
  MazeLimits,
  type Point,
  type Rect,
  type WithCells,
} from './grid.ts';
export { type CaveOptions, generateCave } from './levels/cave.ts';
export { connectRegions } from './levels/connect-regions.ts';
export { type Dungeon, type DungeonOptions, generateDungeon } from './levels/dungeon.ts';
export { type EndPlacement, placeEnds } from './levels/place-ends.ts';
export { END_PLACEMENTS } from './levels/placements.ts';
export {
  type ConnectMaskOptions,
  connectMask,
  type MazeShape,
} from './masks/connect-mask.ts';
export { maskFromPixels, type PixelMaskOptions } from './masks/from-pixels.ts';
export { maskFromWord, type WordMaskOptions } from './masks/from-word.ts';
export { mazeFromPixels, type ReadPixelsOptions } from './pixels/from-pixels.ts';
export type { Pixels, PixelsLike } from './pixels/pixels.ts';
export { mazeToPixels, type PixelOptions } from './pixels/to-pixels.ts';
export type { MazeStep } from './trace/step-log.ts';
export { type MazeTrace, traceMaze } from './trace/trace-maze.ts';
export { type SolverStep, type SolverTrace, traceSolver } from './trace/trace-solver.ts';
