import { Material } from '../material.ts';
import { SITE_HEIGHT } from '../sites.ts';
import type { TerrainSize } from '../terrain.ts';
import { drawHall, drawMainFloor, planHall, planMainRooms } from './main-floor.ts';
import { carvePassage, drawSlab, HEADROOM, SLAB } from './parts.ts';
import { drawRamp, LANDING, mouthOf, planRamps, type Ramp, rampSpan } from './ramps.ts';
import type { Random } from './random.ts';
import type { Sector } from './ring.ts';
import { drawShaft, planShafts, type Shaft, shaftsAt } from './shafts.ts';
import { createSketch, fillAcross, type Sketch, type Span, span, widen } from './sketch.ts';
import { drawStorey } from './storey.ts';

const CELLAR = 44;
const ROOF = 3;
const TOP_FLOOR = 56;
const LOWEST_RISE = 46;
const USUAL_RISE = 58;
const TALLEST_MAIN_ROOM = 40;
const TALLEST_ROOM = 44;
const TALLEST_HALL = 104;
/** From the hall's wall to the foot of the first ramp. */
const FOOT_INSET = 6;
/** The height of the first storey where no ramp fits: a robot digs up to it through one wall. */
const NARROW_FIRST_RISE = 38;

interface Plan {
  readonly hall: Span;
  /** Whether the sites are too close for ramps. Floors then have hatches of metal. */
  readonly isNarrow: boolean;
  /** The row of each floor, from the main one up. */
  readonly floors: readonly number[];
  readonly ramps: readonly Ramp[];
  readonly shafts: readonly Shaft[];
}

function planFloors(height: number, firstRise: number, random: Random): number[] {
  const main = Math.max(height - CELLAR, Math.min(height - 6, SITE_HEIGHT + 40));
  if (main - firstRise < LOWEST_RISE) return [main];
  const floors = [main, main - firstRise];
  for (let rest = floors[1] - TOP_FLOOR; rest >= LOWEST_RISE; ) {
    const storeys = Math.max(
      1,
      Math.min(Math.floor(rest / LOWEST_RISE), Math.round(rest / USUAL_RISE)),
    );
    rest -= Math.floor(rest / storeys) + random.between(-6, 6);
    floors.push(TOP_FLOOR + rest);
  }
  return floors;
}

function rampsFrom(ramps: readonly Ramp[], storey: number): Ramp[] {
  return ramps.filter((ramp) => ramp.storey === storey);
}

/** What rises through a storey, shafts aside. */
function takenAt(hall: Span, ramps: readonly Ramp[], storey: number): Span[] {
  return [...rampsFrom(ramps, storey).map(rampSpan), ...(storey === 1 ? [widen(hall, 6)] : [])];
}

function planComplex({ width, height }: TerrainSize, random: Random): Plan {
  const hall = planHall(width, random);
  const firstFoot = hall.right + FOOT_INSET;
  const firstRise = random.between(54, 60);
  const isNarrow = firstFoot + firstRise + LANDING >= width;
  const floors = planFloors(height, isNarrow ? NARROW_FIRST_RISE : firstRise, random);
  const ramps = isNarrow ? [] : planRamps(floors, firstFoot, width, random);
  const taken = floors.map((_, storey) => [
    ...takenAt(hall, ramps, storey),
    ...rampsFrom(ramps, storey - 1).map(mouthOf),
  ]);
  return { hall, isNarrow, floors, ramps, shafts: planShafts(taken, width, random) };
}

function drawUpperFloor(sketch: Sketch, plan: Plan, storey: number, random: Random): void {
  const { hall, isNarrow, floors, ramps, shafts } = plan;
  const floor = floors[storey];
  const ceiling = storey + 1 < floors.length ? floors[storey + 1] + SLAB : ROOF;
  if (storey === 1) {
    carvePassage(sketch, span(hall.right - 12, 18), floor);
    // The slab starts as a balcony, from which a robot drops into the hall.
    if (!isNarrow) drawSlab(sketch, span(hall.right - 10, sketch.width), floor);
  } else {
    const hasHatch = rampsFrom(ramps, storey - 1).length === 0;
    drawSlab(sketch, span(0, sketch.width - (hasHatch ? HEADROOM : 0)), floor);
  }
  drawStorey({
    sketch,
    random,
    floor,
    ceiling,
    height: Math.min(TALLEST_ROOM, floor - ceiling - 16),
    taken: [...takenAt(hall, ramps, storey), ...shaftsAt(shafts, storey)],
    mouths:
      isNarrow && storey === 1
        ? [span(0, sketch.width)]
        : rampsFrom(ramps, storey - 1).map(mouthOf),
  });
}

/**
 * The main route is the lowest floor, since a way down from it would trap simple robots. Storeys of
 * rooms stand above it, with ramps to go up and shafts to come down.
 */
export function drawComplex(size: TerrainSize, random: Random): Sector {
  const plan = planComplex(size, random);
  const { hall, floors } = plan;
  const [floor] = floors;
  const sketch = createSketch(size.width, size.height, Material.Metal);
  const rooms = plan.isNarrow ? [] : planMainRooms(hall, size.width, random);
  drawMainFloor({ sketch, random, floor, height: TALLEST_MAIN_ROOM }, hall, rooms);
  const height = Math.min(TALLEST_HALL, floor - (floors.length > 2 ? floors[2] + 20 : ROOF));
  drawHall({ sketch, random, floor, height }, hall);
  for (let storey = 1; storey < floors.length; storey++)
    drawUpperFloor(sketch, plan, storey, random);
  for (const shaft of plan.shafts) drawShaft(sketch, shaft, floors);
  for (const ramp of plan.ramps) drawRamp(sketch, ramp, floors);
  fillAcross(sketch, 0, ROOF, Material.Adamantite);
  return { sketch, floor };
}
