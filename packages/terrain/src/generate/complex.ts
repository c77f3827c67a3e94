import { Material } from '../material.ts';
import { SITE_HEIGHT } from '../sites.ts';
import type { TerrainSize } from '../terrain.ts';
import type { Dice } from './dice.ts';
import { drawHall, drawMainFloor, planMainFloor } from './main-floor.ts';
import { carvePassage, drawShaft, drawSlab, HEADROOM, SLAB } from './parts.ts';
import { drawRamp, planRamps, type Ramp, rampSpan } from './ramps.ts';
import type { Sector } from './ring.ts';
import {
  createSketch,
  fillAcross,
  overlaps,
  type Sketch,
  type Span,
  span,
  widen,
} from './sketch.ts';
import { drawStorey } from './storey.ts';

const CELLAR = 44;
const LOWEST_STOREY = 44;
const LOBBY = 10;

/** A well that lets robots drop from the floor `top` to the floor `bottom`. */
interface Shaft {
  readonly well: Span;
  readonly bottom: number;
  readonly top: number;
}

/** The row of each floor, from the main one up. */
function planFloors(height: number, dice: Dice): number[] {
  const floors = [Math.max(height - CELLAR, Math.min(height - 6, SITE_HEIGHT + 40))];
  for (;;) {
    const next = floors[floors.length - 1] - dice.between(50, 58);
    if (next < LOWEST_STOREY) return floors;
    floors.push(next);
  }
}

function rampsAt(ramps: readonly Ramp[], bottom: number, top: number): Span[] {
  return ramps.filter(({ storey }) => storey + 1 >= bottom && storey <= top).map(rampSpan);
}

function planShafts(
  storeys: number,
  width: number,
  hall: Span,
  ramps: readonly Ramp[],
  dice: Dice,
): Shaft[] {
  const shafts: Shaft[] = [];
  for (let attempt = 0; attempt < 3 * storeys && shafts.length < storeys >> 1; attempt++) {
    const bottom = dice.between(1, storeys - 2);
    const top = Math.min(storeys - 1, bottom + dice.between(1, 3));
    const center = dice.pick([
      0,
      width - 1,
      dice.between(40, width - 40),
      dice.between(40, width - 40),
    ]);
    const well = widen(span(center, 1), 9);
    const taken = [
      ...rampsAt(ramps, bottom, top),
      ...shafts
        .filter((other) => other.bottom <= top && bottom <= other.top)
        .map((other) => widen(other.well, 30)),
      ...(bottom === 1 ? [hall] : []),
    ];
    const isFree = !taken.some((columns) => overlaps(columns, widen(well, LOBBY)));
    if (bottom < top && isFree) shafts.push({ well, bottom, top });
  }
  return shafts;
}

function openShaft(sketch: Sketch, { well, bottom, top }: Shaft, floors: readonly number[]): void {
  drawShaft(sketch, well, floors[top] - HEADROOM - 12, floors[bottom]);
  for (const floor of floors.slice(bottom, top + 1))
    carvePassage(sketch, widen(well, LOBBY), floor);
}

/**
 * The main route is the lowest floor, since a way down from it would trap simple robots. Storeys of
 * rooms stand above it, with ramps to go up and shafts to come down.
 */
export function drawComplex({ width, height }: TerrainSize, dice: Dice): Sector {
  const sketch = createSketch(width, height, Material.Metal);
  const floors = planFloors(height, dice);
  const [floor] = floors;
  const main = planMainFloor(width, dice);
  const ramps = planRamps(floors, main.hall.right + 6, width, dice);
  const shafts = planShafts(floors.length, width, main.hall, ramps, dice);
  const ceilingOf = (storey: number): number => (floors[storey + 1] ?? -1) + SLAB;

  drawMainFloor(sketch, main, floors, dice);
  drawHall(sketch, main.hall, floor, floor - ceilingOf(1) - 16, dice);
  for (let storey = 1; storey < floors.length; storey++) {
    const reserved = [
      ...rampsAt(ramps, storey, storey),
      ...shafts
        .filter(({ bottom, top }) => bottom <= storey && storey <= top)
        .map(({ well }) => widen(well, LOBBY)),
    ];
    const clear = Math.min(54, floors[storey] - ceilingOf(storey));
    const start = storey === 1 ? main.hall.right + 14 : 0;
    drawStorey(
      { sketch, dice, floor: floors[storey], height: clear, reserved },
      start,
      storey === 1 ? 99 : 5,
    );
  }
  if (floors.length > 1) {
    const balcony = span(main.hall.right - 12, 28);
    carvePassage(sketch, balcony, floors[1]);
    drawSlab(sketch, balcony, floors[1]);
  }
  for (const shaft of shafts) openShaft(sketch, shaft, floors);
  for (const ramp of ramps) drawRamp(sketch, ramp, floors);
  fillAcross(sketch, 0, Math.min(3, floor - SITE_HEIGHT), Material.Adamantite);
  return { sketch, floor };
}
