/**
 * The map of Bubble World: a cylinder of pixels that never changes in place.
 *
 * @module
 */
export type { DecodeFailure, DecodeReason } from '@private/bytes';
export { changedRects } from './changes.ts';
export { type TerrainPicture, terrainFromPixels } from './from-pixels.ts';
export { type Grid, type GridOptions, gridSizeFor, terrainFromGrid } from './generate/from-grid.ts';
export {
  generateTerrain,
  TERRAIN_STYLES,
  type TerrainOptions,
  type TerrainStyle,
} from './generate/generate.ts';
export type { Disc, Point, Rect } from './geometry.ts';
export { type DecodedTerrain, decodeTerrain, encodeTerrain } from './map-file.ts';
export { Material } from './material.ts';
export { type DugTerrain, digDisc, fillDisc, fillRect } from './paint.ts';
export { type Color, MATERIAL_COLORS } from './palette.ts';
export { castRay, type Ray, type RayHit, rayPixels } from './ray.ts';
export {
  checkRoutes,
  findRoute,
  type Route,
  type RouteCheck,
  type RouteOptions,
} from './routes/routes.ts';
export { addSite, SiteShape } from './sites.ts';
export {
  createTerrain,
  MapLimits,
  materialAt,
  type Terrain,
  type TerrainSize,
  terrainPixels,
} from './terrain.ts';
export { terrainWindow } from './window.ts';
