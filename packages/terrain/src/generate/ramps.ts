import { Material } from '../material.ts';
import type { Dice } from './dice.ts';
import { carvePassage, drawSlab, HEADROOM, SLAB } from './parts.ts';
import { fill, type Sketch, type Span, span, widen } from './sketch.ts';

const BEAM = SLAB + 1;
const CLEARANCE = 20;
const LANDING = 12;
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

/**
 * A robot gains height only while it keeps its direction, so each ramp starts beyond the last. Where
 * the sketch ends they turn back: in the mirror image that is still straight on.
 */
export function planRamps(
  floors: readonly number[],
  firstFoot: number,
  width: number,
  dice: Dice,
): Ramp[] {
  const ramps: Ramp[] = [];
  let [foot, direction] = [firstFoot, 1];
  for (let storey = 0; storey + 1 < floors.length; storey++) {
    const rise = floors[storey] - floors[storey + 1];
    const roomAhead = (): number => (direction > 0 ? width - foot : foot) - LANDING;
    if (roomAhead() < rise && storey > 0) {
      direction = -direction;
      const margin = LANDING + dice.between(0, width >> 3);
      foot = direction > 0 ? margin : width - margin;
    }
    // The lower ramp's mouth would swallow a foot that stood in it.
    const below = ramps.at(-1);
    if (below && below.storey === storey - 1 && (below.head - foot) * direction < 0 !== true) {
      const isTurning = (below.head - below.foot) * direction < 0;
      if (isTurning) foot = below.head + direction * (2 * CLEARANCE + LANDING);
    }
    if (roomAhead() < rise) continue;
    const run = storey > 0 && roomAhead() > 2 * rise && dice.oneIn(2) ? (3 * rise) >> 1 : rise;
    ramps.push({ storey, foot, head: foot + direction * run });
    foot += direction * (run + LANDING + dice.between(4, 30));
  }
  return ramps;
}

/** The ramp from the main floor starts inside a wall, where robots that dig level pass under it. */
export function drawRamp(
  sketch: Sketch,
  { storey, foot, head }: Ramp,
  floors: readonly number[],
): void {
  const [lower, upper] = [floors[storey], floors[storey + 1]];
  const run = Math.abs(head - foot);
  const direction = Math.sign(head - foot);
  const landingAt = (x: number, side: number): Span =>
    span(side > 0 ? x : x - LANDING + 1, LANDING);
  carvePassage(sketch, landingAt(head, direction), upper);
  drawSlab(sketch, landingAt(head, direction), upper);
  if (storey > 0) carvePassage(sketch, landingAt(foot, -direction), lower);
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
