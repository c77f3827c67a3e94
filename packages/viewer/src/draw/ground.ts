import { type Color, MATERIAL_COLORS, Material, type Terrain, terrainWindow } from '@bw/terrain';
import { wrap } from '../cylinder.ts';
import { INK, mix } from './colors.ts';
import { CHANNELS, type Layer } from './layer.ts';
import { noise } from './noise.ts';

/** How far a pixel looks for the neighbours that light or shade it. */
const MARGIN = 8;
const RIPPLE_CYCLES = 70;

/** The materials in sight, with a margin. */
interface Patch {
  readonly cells: Uint8Array;
  readonly stride: number;
}

const AIR = MATERIAL_COLORS[Material.Empty];
const ACID = MATERIAL_COLORS[Material.Acid];
/** The air over a vat, from the surface up. */
const FUMES: readonly Color[] = /* @__PURE__ */ Array.from({ length: MARGIN }, (_, height) =>
  mix(AIR, ACID, (0.26 * (MARGIN - height) * (MARGIN - height)) / (MARGIN * MARGIN)),
);

function isWall(material: number): boolean {
  return material === Material.Metal || material === Material.Adamantite;
}

/** The light on the rim of a solid, which comes from above, or 0 inside it. */
function rimLight({ cells, stride }: Patch, at: number): number {
  if (!isWall(cells[at - stride])) return 1.75;
  if (!isWall(cells[at - 1]) || !isWall(cells[at + 1])) return 1.3;
  return isWall(cells[at + stride]) ? 0 : 1.05;
}

/** Riveted plates of 16 by 8, laid like bricks. */
function metalLight(patch: Patch, at: number, x: number, y: number): number {
  const rim = rimLight(patch, at);
  if (rim > 0) return rim;
  const along = x + (y & 8);
  const across = along & 15;
  const down = y & 7;
  const tone = 0.7 + 0.13 * noise(along >> 4, y >> 3);
  if (across === 15 || down === 7) return 0.58;
  if (down === 3 && (across === 2 || across === 12)) return tone + 0.16;
  return down === 0 ? tone + 0.06 : tone;
}

/** Bright where it can be touched, and hatched inside, so that a thick frame does not glare. */
function adamantiteLight(patch: Patch, at: number, x: number, y: number): number {
  const rim = rimLight(patch, at);
  if (rim > 0) return 0.45 + 0.3 * rim;
  if (patch.cells[at - patch.stride] !== Material.Adamantite) return 0.74;
  return (x + y) & 4 ? 0.56 : 0.63;
}

function acidLight(
  { cells, stride }: Patch,
  at: number,
  x: number,
  y: number,
  time: number,
): number {
  let depth = 0;
  while (depth < MARGIN && cells[at - (depth + 1) * stride] === Material.Acid) depth++;
  if (depth === 0) return (x + time) & 4 ? 1.5 : 1.2;
  return noise(x, y + time) > 0.97 ? 1.25 : 0.98 - 0.055 * depth;
}

/** A far wall with a faint grid, in the shadow of what stands before it. */
function airLight({ cells, stride }: Patch, at: number, x: number, y: number): number {
  const light = (x & 15) === 0 || (y & 15) === 0 ? 1.5 : 1.25;
  if (isWall(cells[at - 2 * stride - 2])) return light - 0.6;
  return isWall(cells[at - 4 * stride - 4]) ? light - 0.3 : light;
}

function airColor({ cells, stride }: Patch, at: number): Color {
  for (let height = 0; height < MARGIN; height++) {
    const below = cells[at + (height + 1) * stride];
    if (below !== Material.Empty) return below === Material.Acid ? FUMES[height] : AIR;
  }
  return AIR;
}

function put(data: Uint8ClampedArray, index: number, color: Color, light: number): void {
  data[index] = color[0] * light;
  data[index + 1] = color[1] * light;
  data[index + 2] = color[2] * light;
  data[index + 3] = 0xff;
}

function drawRow(layer: Layer, patch: Patch, start: number, y: number, time: number): void {
  const { data, width, mapWidth } = layer;
  let index = (y - layer.y) * width * CHANNELS;
  let x = wrap(layer.x, mapWidth);
  for (let at = start; at < start + width; at++, index += CHANNELS) {
    const material = patch.cells[at];
    if (material === Material.Metal)
      put(data, index, MATERIAL_COLORS[material], metalLight(patch, at, x, y));
    else if (material === Material.Adamantite)
      put(data, index, MATERIAL_COLORS[material], adamantiteLight(patch, at, x, y));
    else if (material === Material.Acid) put(data, index, ACID, acidLight(patch, at, x, y, time));
    else put(data, index, airColor(patch, at), airLight(patch, at, x, y));
    x = x + 1 === mapWidth ? 0 : x + 1;
  }
}

/** Paints every pixel of the layer. Sites are left as air, for the computers to be drawn on. */
export function drawGround(layer: Layer, terrain: Terrain, cycle: number): void {
  for (let index = 0; index < layer.data.length; index += CHANNELS) put(layer.data, index, INK, 1);
  const top = Math.max(0, layer.y);
  const rows = Math.min(terrain.height, layer.y + layer.height) - top;
  if (rows <= 0) return;
  const stride = layer.width + 2 * MARGIN;
  const around = { x: layer.x - MARGIN, y: top - MARGIN, width: stride, height: rows + 2 * MARGIN };
  const patch = { cells: terrainWindow(terrain, around), stride };
  const time = Math.floor(cycle / RIPPLE_CYCLES);
  for (let row = 0; row < rows; row++) {
    drawRow(layer, patch, (row + MARGIN) * stride + MARGIN, top + row, time);
  }
}
