/**
 * Mazes on hexagons, triangles, rings, woven squares, several floors and any graph of your own.
 *
 * [The guide to layouts](../../../docs/mazes/layouts.md) has more.
 *
 * @module
 */

export {
  type LayoutArc,
  type LayoutLine,
  type LayoutWall,
  type LayoutWallOptions,
  layoutBounds,
  layoutWalls,
  roomOutline,
} from './draw/layouts/geometry.ts';
export { type FloorPoint, roomAt, roomToward } from './draw/layouts/input.ts';
export { type LayoutSvgOptions, layoutToSvg } from './draw/layouts/to-svg.ts';
export { type CarveOptions, carveLayout } from './layouts/carve.ts';
export type { LayoutEnds } from './layouts/ends.ts';
export { type GraphLayoutOptions, graphLayout } from './layouts/graph.ts';
export {
  type GridLayoutOptions,
  hexLayout,
  type LayoutMask,
  type LayoutOptions,
  type PolarLayoutOptions,
  polarLayout,
  type SquareLayoutOptions,
  squareLayout,
  triangleLayout,
} from './layouts/grids.ts';
export type { Layout, LayoutMaze } from './layouts/layout.ts';
export {
  type LayoutStats,
  layoutStats,
  neighboursOf,
  passagesOf,
  placesOf,
  type RoomPlace,
  waysFrom,
} from './layouts/rooms.ts';
export {
  type LayoutDistanceOptions,
  type LayoutSolveOptions,
  layoutDistances,
  solveLayout,
} from './layouts/search.ts';
export { layoutFromJson, layoutToJson } from './save/layout-json.ts';
