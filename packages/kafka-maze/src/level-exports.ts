export {
  type HardestMaze,
  hardestMaze,
  type MazeDifficulty,
  mazeDifficulty,
} from './analysis/difficulty.ts';
export { findRegions, type Regions } from './analysis/regions.ts';
export { type MazeStats, mazeStats } from './analysis/stats.ts';
export { mazeFromText } from './formats/from-text.ts';
export { mazeFromJson, mazeToJson } from './formats/json.ts';
export type { MazeFailureReason, MazeResult } from './formats/result.ts';
export { mazeToSvg, type SvgOptions } from './formats/to-svg.ts';
export { mazeToText, type TextOptions } from './formats/to-text.ts';
export type { MazeMask } from './generation/mask.ts';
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
export { END_PLACEMENTS, type EndPlacement, placeEnds } from './levels/place-ends.ts';
