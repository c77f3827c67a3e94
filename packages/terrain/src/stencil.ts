import { type Point, wrapX } from './geometry.ts';
import { spotOf } from './spots.ts';
import { MapLimits } from './terrain.ts';
import { TILE_MASK, TILE_SIDE } from './tiles.ts';

/** Pixels round a centre, less than a tile away. */
export interface Stencil {
  readonly points: readonly Point[];
  /** Away from the seam, their offsets depend only on the centre's column in its tile. */
  readonly byColumn: readonly (readonly number[])[];
}

function offsetsFrom(points: readonly Point[], x: number, width: number): number[] {
  const offsets: number[] = [];
  for (const point of points)
    offsets.push(spotOf(wrapX(x + point.x, width), point.y) - spotOf(x, 0));
  return offsets;
}

export function makeStencil(points: readonly Point[]): Stencil {
  const byColumn = Array.from({ length: TILE_SIDE }, (_, column) =>
    offsetsFrom(points, TILE_SIDE + column, MapLimits.MaxSide),
  );
  return { points, byColumn };
}

/** What to add to the spot of a centre in column x, to get the spot of each point. */
export function offsetsAt(stencil: Stencil, x: number, width: number): readonly number[] {
  const isFarFromSeam = x >= TILE_SIDE && x + TILE_SIDE <= width;
  return isFarFromSeam ? stencil.byColumn[x & TILE_MASK] : offsetsFrom(stencil.points, x, width);
}
