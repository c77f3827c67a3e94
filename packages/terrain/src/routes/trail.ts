import { ROBOT_RADIUS, ROBOT_RADIUS_SQUARED } from '../disc.ts';
import { offsetX } from '../geometry.ts';
import type { Ground } from './ground.ts';

const STRIDE = 16;

/**
 * How each place was reached. A place is the index of a robot's centre, which is never 0, since a
 * robot does not fit there.
 */
export interface Trail {
  readonly width: number;
  readonly previous: Int32Array;
  /** An earlier place on the same trail, `skipLength` steps back, to pass quickly over far ones. */
  readonly skipTo: Int32Array;
  readonly skipLength: Uint8Array;
}

export function openTrail({ width, pixels: { length } }: Ground): Trail {
  return {
    width,
    previous: new Int32Array(length),
    skipTo: new Int32Array(length),
    skipLength: new Uint8Array(length),
  };
}

export function extendTrail(trail: Trail, from: number, to: number, pixels: number): void {
  const isFresh = trail.skipLength[from] >= STRIDE;
  trail.previous[to] = from;
  trail.skipTo[to] = isFresh ? from : trail.skipTo[from];
  trail.skipLength[to] = (isFresh ? 0 : trail.skipLength[from]) + pixels;
}

/** Whether the robot covered a pixel on its way to `place`, and so dug any metal there. */
export function hasCovered(trail: Trail, place: number, x: number, y: number): boolean {
  const { width, previous, skipTo, skipLength } = trail;
  for (let at = place; at !== 0; ) {
    const dx = offsetX(at % width, x, width);
    const dy = y - Math.floor(at / width);
    if (dx * dx + dy * dy <= ROBOT_RADIUS_SQUARED) return true;
    const isFar = Math.max(Math.abs(dx), Math.abs(dy)) > ROBOT_RADIUS + skipLength[at];
    at = isFar ? skipTo[at] : previous[at];
  }
  return false;
}

/** The places from the start to `place`. */
export function placesTo({ previous }: Trail, place: number): number[] {
  const places: number[] = [];
  for (let at = place; at !== 0; at = previous[at]) places.push(at);
  return places.reverse();
}
