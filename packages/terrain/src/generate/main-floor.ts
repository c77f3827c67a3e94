import { Material } from '../material.ts';
import { SITE_HEIGHT } from '../sites.ts';
import type { Dice } from './dice.ts';
import { MIN_SITE_SPACING } from './fairness.ts';
import { carveRoom, drawSlab, drawTruss, HEADROOM, SLAB, TRUSS_HEIGHT } from './parts.ts';
import { RAMP_FOOT } from './ramps.ts';
import { fill, fillAcross, type Sketch, type Span, span, widen, widthOf } from './sketch.ts';

/** Level floor between a slope and a wall, from which a missile can be fired safely. */
const FIRING_RANGE = 20;
const SMALLEST_ROOM = 36;
const BEDROCK = 4;
const FIRST_WALL = RAMP_FOOT + 12;

/** The main route: the computer's hall, then rooms parted by walls of metal. */
export interface MainFloor {
  readonly hall: Span;
  readonly rooms: readonly Span[];
}

export function planMainFloor(width: number, dice: Dice): MainFloor {
  const reach = Math.max(
    MIN_SITE_SPACING / 2 + 1,
    Math.min(dice.between(54, 72), (width >> 1) + 8),
  );
  const hall = widen(span(0, 1), reach - 1);
  const length = width - reach;
  const metal = Math.max(FIRST_WALL, Math.min(dice.between(78, 104), length >> 1));
  const air = length - metal;
  if (air < SMALLEST_ROOM / 2) return { hall, rooms: [] };
  // A room that touches the middle is doubled by its mirror image.
  const middleRoom = (half: number): Span => span(width - half, 2 * half - 1);
  if (metal < FIRST_WALL + 16 || dice.oneIn(5)) return { hall, rooms: [middleRoom(air)] };
  const left = reach + dice.between(FIRST_WALL, metal - 16);
  if (air < 2 * SMALLEST_ROOM || dice.oneIn(4)) return { hall, rooms: [span(left, air)] };
  const first = dice.between(SMALLEST_ROOM, air - 28);
  return { hall, rooms: [span(left, first), middleRoom(air - first)] };
}

/** The route crosses a lake on a girder, which keeps robots out of the acid. */
function drawLake(sketch: Sketch, room: Span, floor: number): void {
  const basin = widen(room, -2);
  for (let x = basin.left; x < basin.right; x++) {
    const inset = Math.min(x - basin.left, basin.right - 1 - x);
    const bottom = sketch.height - BEDROCK - 4 - Math.max(0, 10 - inset);
    fill(sketch, span(x, 1), floor + SLAB, floor + 19, Material.Empty);
    fill(sketch, span(x, 1), floor + 19, bottom, Material.Acid);
  }
  drawTruss(sketch, room, floor + 2);
}

/** The floor dips, and never rises: from a hump, level shots would hit the walls too high. */
function drawDip(sketch: Sketch, room: Span, floor: number): void {
  const dip = widen(room, -FIRING_RANGE);
  const deepest = Math.min(18, (widthOf(dip) - HEADROOM) >> 2);
  for (let x = dip.left; x < dip.right; x++) {
    const surface = floor + Math.min(deepest, Math.min(x - dip.left, dip.right - 1 - x) >> 1);
    fill(sketch, span(x, 1), floor, surface, Material.Empty);
    drawSlab(sketch, span(x, 1), surface);
  }
}

/** Piles and cross braces, from the floor down to the bedrock. */
function drawFooting(sketch: Sketch, hall: Span, floor: number): void {
  const top = floor + SLAB;
  const depth = sketch.height - BEDROCK - top;
  const bay = hall.right - 2;
  fill(sketch, span(bay - 1, 3), top, sketch.height, Material.Adamantite);
  for (let x = 0; x < bay; x++) {
    const drop = Math.floor((Math.abs(2 * x - bay) * depth) / bay);
    fill(sketch, span(x, 1), top + drop - 1, top + drop + 2, Material.Adamantite);
  }
}

export function drawMainFloor(
  sketch: Sketch,
  plan: MainFloor,
  floors: readonly number[],
  dice: Dice,
): void {
  const [floor] = floors;
  const hasCellar = sketch.height - floor >= 40;
  drawSlab(sketch, span(0, sketch.width), floor);
  fillAcross(sketch, sketch.height - BEDROCK, sketch.height, Material.Adamantite);
  drawFooting(sketch, plan.hall, floor);
  for (const room of plan.rooms) {
    const height = dice.between(34, 44);
    carveRoom(sketch, room, floor, height, dice.between(10, 26), dice.pick(['round', 'cut']));
    if (!hasCellar) continue;
    if (widthOf(room) >= 2 * FIRING_RANGE + 44 && !dice.oneIn(3)) drawDip(sketch, room, floor);
    else drawLake(sketch, room, floor);
  }
}

/** A vault two storeys high, where the computer hangs from a gantry. */
export function drawHall(
  sketch: Sketch,
  hall: Span,
  floor: number,
  height: number,
  dice: Dice,
): void {
  const corner = dice.pick(['round', 'round', 'cut'] as const);
  const size = Math.min(hall.right, dice.between(28, 44));
  carveRoom(sketch, hall, floor, height, size, corner);
  const roof = floor - SITE_HEIGHT;
  fill(sketch, span(16, 2), floor - height, roof, Material.Metal);
  drawTruss(sketch, widen(span(0, 1), 21), roof - TRUSS_HEIGHT);
}
