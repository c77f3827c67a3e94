export { findRegions, type Regions } from './analysis/regions.ts';
export { type MazeStats, mazeStats } from './analysis/stats.ts';
export { mazeFromText } from './formats/from-text.ts';
export { mazeFromJson, mazeToJson } from './formats/json.ts';
export type { MazeFailureReason, MazeResult } from './formats/result.ts';
export { mazeToSvg, type SvgOptions } from './formats/to-svg.ts';
export { mazeToText, type TextOptions } from './formats/to-text.ts';
export type { MazeMask } from './generation/mask.ts';
export { type Grid, type Maze, MazeLimits, type Point } from './grid.ts';
