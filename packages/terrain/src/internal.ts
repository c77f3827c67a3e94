// For @bw/server-core alone: outside semver and the API reference.
export {
  discOffsets,
  ROBOT_RADIUS,
  ROBOT_RADIUS_SQUARED,
  STUN_RANGE,
} from './disc.ts';
export {
  cellAt,
  cellIndex,
  openTerrain,
  peekIndex,
  sealTerrain,
  setMaterial,
  spotIndex,
  type TerrainDraft,
} from './draft.ts';
export { offsetX, rectContains, wrapX } from './geometry.ts';
export { isSolid } from './material.ts';
export { FULL_TURN, strideX, strideY, travel } from './ray.ts';
export { firstFilledStep } from './scan.ts';
export { computerRect, ZONE_CENTER, zoneRect } from './sites.ts';
export { spotOf } from './spots.ts';
export { makeStencil, offsetsAt, type Stencil } from './stencil.ts';
export { checkTerrain } from './terrain.ts';
export { MATERIAL_BITS, MATERIAL_MASK } from './tiles.ts';
