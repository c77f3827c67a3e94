import { checkInteger, checkObject } from '@private/checks';
import { type Point, wrapX } from './geometry.ts';
import { Material } from './material.ts';
import { checkTerrain, MapLimits, materialAt, type Terrain } from './terrain.ts';

export const FRACTION_BITS = 20;
const HALF = 1 << (FRACTION_BITS - 1);

/** The sines of 0° to 90°, to 20 fractional bits. `Math.sin` differs between engines. */
const QUARTER_SINES: readonly number[] = [
  0, 18300, 36595, 54878, 73145, 91389, 109606, 127789, 145934, 164033, 182083, 200078, 218011,
  235878, 253673, 271391, 289027, 306574, 324028, 341383, 358634, 375776, 392803, 409711, 426494,
  443147, 459665, 476044, 492277, 508360, 524288, 540057, 555661, 571095, 586356, 601438, 616338,
  631049, 645568, 659890, 674012, 687928, 701634, 715127, 728402, 741455, 754282, 766880, 779244,
  791370, 803256, 814897, 826289, 837430, 848316, 858943, 869309, 879410, 889243, 898805, 908093,
  917105, 925838, 934288, 942454, 950333, 957922, 965219, 972223, 978930, 985339, 991448, 997255,
  1002758, 1007956, 1012847, 1017429, 1021701, 1025662, 1029311, 1032646, 1035666, 1038371, 1040760,
  1042832, 1044586, 1046022, 1047139, 1047937, 1048416, 1048576,
];

export const FULL_TURN = 360;

function sine(angle: number): number {
  if (angle > 180) return -sine(angle - 180) | 0;
  return QUARTER_SINES[angle > 90 ? 180 - angle : angle];
}

/** How far right one step goes along an angle from 0 to 359, in fixed point. */
export function strideX(angle: number): number {
  return sine(angle < 270 ? angle + 90 : angle - 270);
}

/** How far down one step goes, in fixed point. */
export function strideY(angle: number): number {
  return -sine(angle) | 0;
}

/** That many strides, plus what makes a shift round them, exact halves going away from zero. */
export function travelFixed(stride: number, steps: number): number {
  return Math.imul(stride, steps) + HALF + (stride >> 31);
}

/** The whole pixels covered by that many strides. */
export function travel(stride: number, steps: number): number {
  return travelFixed(stride, steps) >> FRACTION_BITS;
}

/** From further out, a ray's own pixels would not be safe integers. */
const FARTHEST = Number.MAX_SAFE_INTEGER - MapLimits.MaxSide;

/** A ray from a pixel, whose coordinates are within ±(2⁵³ − 1,025). */
export interface Ray extends Point {
  /** Whole degrees: 0 points right and 90 up. */
  readonly angle: number;
  /** How many steps it goes, from 0 to 1,024. */
  readonly range: number;
}

/** What a ray met, and where. */
export interface RayHit extends Point {
  /** The number of the step, from 1. */
  readonly step: number;
  readonly material: Material;
}

/**
 * The pixel of each step of a ray, from step 1.
 *
 * x is not wrapped, so the ray can be drawn in one piece.
 *
 * @group Reading a map
 * @throws A `RangeError` or `TypeError` that names a bad field of the ray.
 * @example
 * ```ts
 * import { rayPixels } from '@bw/terrain';
 *
 * console.log(rayPixels({ x: 0, y: 0, angle: 90, range: 2 })); // [{ x: 0, y: -1 }, { x: 0, y: -2 }]
 * ```
 */
export function rayPixels(ray: Ray): Point[] {
  const x = checkInteger('ray.x', checkObject('ray', ray).x, -FARTHEST, FARTHEST);
  const y = checkInteger('ray.y', ray.y, -FARTHEST, FARTHEST);
  const angle = wrapX(checkInteger('ray.angle', ray.angle), FULL_TURN);
  return Array.from(
    { length: checkInteger('ray.range', ray.range, 0, MapLimits.MaxSide) },
    (_, i) => ({
      x: x + travel(strideX(angle), i + 1),
      y: y + travel(strideY(angle), i + 1),
    }),
  );
}

/**
 * The first step of a ray that is not empty, or `undefined` when all of them are.
 *
 * @group Reading a map
 * @throws A `RangeError` or `TypeError` that names a bad argument.
 * @example
 * ```ts
 * import { castRay, createTerrain } from '@bw/terrain';
 *
 * const terrain = createTerrain({ width: 100, height: 100 });
 * const hit = castRay(terrain, { x: 10, y: 90, angle: 270, range: 100 });
 * console.log(hit); // { step: 10, x: 10, y: 100, material: 8 }
 * ```
 */
export function castRay(terrain: Terrain, ray: Ray): RayHit | undefined {
  const { width } = checkTerrain(terrain);
  for (const [i, { x, y }] of rayPixels(ray).entries()) {
    const material = materialAt(terrain, x, y);
    if (material !== Material.Empty) return { step: i + 1, x: wrapX(x, width), y, material };
  }
  return undefined;
}
