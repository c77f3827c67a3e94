/**
 * Seeded mazes as plain data: generators, levels, endless mazes, a solver, traces, and pictures.
 *
 * @module
 */

export {
  type FindMazeOptions,
  findMaze,
  type HardestMaze,
  hardestMaze,
  type MazeDifficulty,
  mazeDifficulty,
} from './analyse/difficulty.ts';
export { END_PLACEMENTS } from './analyse/ends.ts';
export {
  type DistanceOptions,
  distanceMap,
  type SolveOptions,
  solveMaze,
} from './analyse/paths.ts';
export { placeEnds } from './analyse/place-ends.ts';
export { prepareMaze } from './analyse/prepare.ts';
export { findRegions, type Regions } from './analyse/regions.ts';
export { type RoomEdge, type RoomGraph, type RoomNode, roomGraph } from './analyse/room-graph.ts';
export { type MazeStats, mazeStats } from './analyse/stats.ts';
export type { EndPlacement } from './analyse/tile-ends.ts';
export type { MazeColors } from './draw/colors.ts';
export type { SvgOptions } from './draw/svg-frame.ts';
export { mazeToPixels, type PixelOptions } from './draw/to-pixels.ts';
export { mazeToSvg } from './draw/to-svg.ts';
export { mazeToText, type TextOptions } from './draw/to-text.ts';
export { type AutotileOptions, autotileMasks } from './export/autotile.ts';
export type { Level } from './export/level.ts';
export { mazeToTiled, type TiledOptions } from './export/tiled.ts';
export type { TiledMap, TiledObject } from './export/tiled-map.ts';
export { type TilesetOptions, tilesetPixels } from './export/tileset.ts';
export { type WallSegment, wallRects, wallSegments } from './export/walls.ts';
export { aldousBroder } from './generate/algorithms/aldous-broder.ts';
export { MAZE_ALGORITHMS, type MazeAlgorithmName } from './generate/algorithms/all.ts';
export { backtracker } from './generate/algorithms/backtracker.ts';
export { binaryTree } from './generate/algorithms/binary-tree.ts';
export { eller } from './generate/algorithms/eller.ts';
export { fractalTessellation } from './generate/algorithms/fractal-tessellation.ts';
export {
  type GrowingTreeOptions,
  growingTree,
  growingTreeWith,
} from './generate/algorithms/growing-tree.ts';
export { huntAndKill } from './generate/algorithms/hunt-and-kill.ts';
export { kruskal } from './generate/algorithms/kruskal.ts';
export { parquet } from './generate/algorithms/parquet.ts';
export { prim } from './generate/algorithms/prim.ts';
export { recursiveDivision } from './generate/algorithms/recursive-division.ts';
export { sidewinder } from './generate/algorithms/sidewinder.ts';
export { spiral } from './generate/algorithms/spiral.ts';
export { threeRules } from './generate/algorithms/three-rules.ts';
export { wilson } from './generate/algorithms/wilson.ts';
export { type MazeAlgorithm, type MazeDraft, type RoomMark, Side } from './generate/draft.ts';
export { type EndlessWindowOptions, endlessWindow } from './generate/endless/endless-window.ts';
export { generateMaze, type MazeOptions } from './generate/generate-maze.ts';
export { type CaveOptions, generateCave } from './generate/levels/cave.ts';
export { connectRegions } from './generate/levels/connect-regions.ts';
export { type Dungeon, type DungeonOptions, generateDungeon } from './generate/levels/dungeon.ts';
export type { MazeMask } from './generate/mask.ts';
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
export {
  type ConnectMaskOptions,
  connectMask,
  type MazeShape,
} from './masks/connect-mask.ts';
export { maskFromPixels, type PixelMaskOptions } from './masks/from-pixels.ts';
export { maskFromWord, type WordMaskOptions } from './masks/from-word.ts';
export type { Pixels, PixelsLike } from './pixels.ts';
export { fieldOfView, type ViewOptions } from './play/field-of-view.ts';
export { type Lock, type LockOptions, placeLocks } from './play/place-locks.ts';
export { mazeFromPixels, type ReadPixelsOptions } from './read/from-pixels.ts';
export { mazeFromText } from './read/from-text.ts';
export type { DrawnMaze, MazeFailureReason, MazeResult } from './read/result.ts';
export type { ReadTextOptions } from './read/text/drawing.ts';
export { mazeFromJson, mazeToJson, type SavedMaze } from './save/json.ts';
export type { MazeStep } from './trace/step-log.ts';
export { type MazeTrace, traceMaze } from './trace/trace-maze.ts';
export { type SolverStep, type SolverTrace, traceSolver } from './trace/trace-solver.ts';
