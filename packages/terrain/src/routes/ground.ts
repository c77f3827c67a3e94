import { leadingEdge, ROBOT_RADIUS_SQUARED } from '../disc.ts';
import { type Point, wrapX } from '../geometry.ts';
import { Material } from '../material.ts';
import { type Terrain, terrainPixels } from '../terrain.ts';

/** A map laid flat, for the many reads of a search. */
export interface Ground {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** Sets of materials, with a bit for each. */
export const METAL: number = 1 << Material.Metal;
export const ACID: number = 1 << Material.Acid;
export const UNBREAKABLE: number = (1 << Material.Adamantite) | (1 << Material.Computer);
export const OPEN: number = (1 << Material.Empty) | (1 << Material.Zone);

/** One step of a robot, and the pixels that it newly covers, from its old centre. */
export interface Step extends Point {
  readonly edge: readonly Point[];
}

export function stepBy(x: number, y: number): Step {
  return { x, y, edge: leadingEdge(ROBOT_RADIUS_SQUARED, x, y) };
}

export function openGround(terrain: Terrain): Ground {
  return { pixels: terrainPixels(terrain), width: terrain.width, height: terrain.height };
}

export function groundAt({ width, height, pixels }: Ground, x: number, y: number): number {
  return y < 0 || y >= height ? Material.Adamantite : pixels[y * width + wrapX(x, width)];
}

/** The set of the materials at those offsets from (x, y). */
export function materialsAt(
  ground: Ground,
  x: number,
  y: number,
  offsets: readonly Point[],
): number {
  let found = 0;
  for (let i = 0; i < offsets.length; i++)
    found |= 1 << groundAt(ground, x + offsets[i].x, y + offsets[i].y);
  return found;
}
