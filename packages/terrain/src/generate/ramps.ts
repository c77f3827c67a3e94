import { Material } from '../material.ts';
import { carvePassage, drawSlab, HEADROOM, SLAB } from './parts.ts';
import type { Random } from './random.ts';
import { fill, type Sketch, type Span, span, widen } from './sketch.ts';

const BEAM = SLAB + 1;
const CLEARANCE = 19;
/** The level floor at each end of a ramp. */
export const LANDING = 8;
/** Below this height a ramp is metal, so that a robot can also dig through it and stay on its floor. */
export const RAMP_FOOT = HEADROOM + BEAM;

/** A slope from one floor to the one above. */
export interface Ramp {
  /** The number of the floor that it starts from. */
  readonly storey: number;
  readonly foot: number;
  readonly head: number;
}

export function rampSpan({ foot, head }: Ramp): Span {
  return widen({ left: Math.min(foot, head), right: Math.max(foot, head) + 1 }, LANDING);
}

/** The upper part of a ramp, which is too near the floor above for a vat to hang there. */
export function mouthOf(ramp: Ramp): Span {
  return rampSpan({ ...ramp, foot: ramp.foot + Math.trunc((ramp.head - ramp.foot) / 3) });
}

/**
 * A robot gains height only while it keeps its direction, so each ramp starts beyond the last. Where
 * the sketch ends they turn back: in the mirror image that is still straight on.
 */
export function planRamps(
  floors: readonly number[],
  firstFoot: number,
  width: number,
  random: Random,
): Ramp[] {
  const ramps: Ramp[] = [];
  let [start, direction] = [firstFoot, 1];
  const roomAhead = (x: number): number => (direction > 0 ? width - 1 - x : x) - LANDING;
  for (let storey = 0; storey + 1 < floors.length; storey++) {
    const rise = floors[storey] - floors[storey + 1];
    const gap = storey === 0 ? 0 : random.between(2 * LANDING, 100);
    let foot = start + direction * gap;
    if (storey > 0 && roomAhead(foot) < rise) {
      const behind = Math.max(0, roomAhead(start) - RAMP_FOOT);
      direction = -direction;
      const edge = direction > 0 ? LANDING : width - 1 - LANDING;
      foot =
        edge + direction * random.between(0, Math.max(0, Math.min(behind, roomAhead(edge) - rise)));
    }
    if (roomAhead(foot) < rise) continue;
    const isGentle = storey > 0 && roomAhead(foot) > 2 * rise && random.oneIn(2);
    start = foot + direction * (isGentle ? (3 * rise) >> 1 : rise);
    ramps.push({ storey, foot, head: start });
  }
  return ramps;
}

/** The ramp from the main floor starts inside a wall, where robots that dig level pass under it. */
export function drawRamp(sketch: Sketch, ramp: Ramp, floors: readonly number[]): void {
  const { storey, foot, head } = ramp;
  const [lower, upper] = [floors[storey], floors[storey + 1]];
  const run = Math.abs(head - foot);
  const direction = Math.sign(head - foot);
  const landing = span(direction > 0 ? head : head - LANDING, LANDING + 1);
  carvePassage(sketch, landing, upper);
  drawSlab(sketch, landing, upper);
  if (storey > 0) {
    carvePassage(sketch, widen(span(foot, 1), LANDING), lower);
  }
  for (let step = 0; step <= run; step++) {
    const column = span(foot + direction * step, 1);
    const lift = Math.floor((step * (lower - upper)) / run);
    const surface = lower - lift;
    if (lift < RAMP_FOOT && storey === 0) continue;
    fill(sketch, column, Math.max(surface - CLEARANCE, upper - HEADROOM), surface, Material.Empty);
    if (lift < RAMP_FOOT) fill(sketch, column, surface, lower, Material.Metal);
    else fill(sketch, column, surface, surface + BEAM, Material.Adamantite);
  }
}
