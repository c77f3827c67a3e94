export {
  type HardestMaze,
  hardestMaze,
  type MazeDifficulty,
  mazeDifficulty,
} from './analysis/difficulty.ts';
export { findRegions, type Regions } from './analysis/regions.ts';
export { type MazeStats, mazeStats } from './analysis/stats.ts';
export { type AutotileOptions, autotileMasks } from './engines/autotile.ts';
export type { Level } from './engines/level.ts';
export { type RoomEdge, type RoomGraph, type RoomNode, roomGraph } from './engines/room-graph.ts';
export { mazeToTiled, type TiledOptions } from './engines/tiled.ts';
export type { TiledLayer, TiledMap, TiledObject, TiledTileset } from './engines/tiled-map.ts';
export { type TilesetOptions, tilesetPixels } from './engines/tileset.ts';
export { type WallSegment, wallRects, wallSegments } from './engines/walls.ts';
export type { MazeColors } from './formats/colors.ts';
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
export {
  type ConnectMaskOptions,
  connectMask,
  type MaskParts,
  type MazeShape,
} from './masks/connect-mask.ts';
export { maskFromPixels, type PictureMaskOptions } from './masks/from-pixels.ts';
export { maskFromWord, type WordMaskOptions } from './masks/from-word.ts';
export { mazeFromPixels, type PictureOptions } from './pixels/from-pixels.ts';
export type { Pixels, PixelsLike } from './pixels/pixels.ts';
export { mazeToPixels, type PixelOptions } from './pixels/to-pixels.ts';
