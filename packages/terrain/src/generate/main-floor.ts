import { Material } from '../material.ts';
import { SITE_HEIGHT } from '../sites.ts';
import { carveRoom, drawSlab, drawTruss, HEADROOM, SLAB, TRUSS_HEIGHT } from './parts.ts';
import { RAMP_FOOT } from './ramps.ts';
import type { Random } from './random.ts';
import { drawArcade, drawVault, drawWorkshop, type Plot } from './rooms.ts';
import { fill, fillAcross, type Sketch, type Span, span, widen, widthOf } from './sketch.ts';

/** Level floor between a slope and a wall, from which a missile can be fired safely. */
const FIRING_RANGE = 20;
const SMALLEST_ROOM = 36;
const BEDROCK = 4;
const THINNEST_WALL = 16;
/** Thick enough to hide the foot of a ramp. */
const FIRST_WALL = RAMP_FOOT + 12;

/** The columns of the computer's hall, which has room to park on both sides of the zone. */
export function planHall(width: number, random: Random): Span {
  const reach = Math.min(random.between(54, 72), Math.max(40, (3 * width) >> 3));
  return widen(span(0, 1), reach - 1);
}

/** The rooms along the main route. What lies between them is the metal to dig. */
export function planMainRooms(hall: Span, width: number, random: Random): Span[] {
  const length = width - hall.right;
  const metal = Math.max(FIRST_WALL, Math.min(random.between(78, 104), (5 * length) >> 3));
  const air = length - metal;
  // A room that touches the middle is doubled by its mirror image.
  const middleRoom = (half: number): Span => span(width - half, 2 * half - 1);
  if (metal < FIRST_WALL + THINNEST_WALL || air < SMALLEST_ROOM || random.oneIn(6))
    return [middleRoom(air)];
  const left = hall.right + random.between(FIRST_WALL, metal - THINNEST_WALL);
  if (air < 2 * SMALLEST_ROOM || random.oneIn(3)) return [span(left, air)];
  const first = random.between(SMALLEST_ROOM, air - 28);
  return [span(left, first), middleRoom(air - first)];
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

/** The main route: an unbroken floor of adamantite, through rooms parted by walls of metal. */
export function drawMainFloor(plot: Plot, hall: Span, rooms: readonly Span[]): void {
  const { sketch, random, floor } = plot;
  const hasCellar = sketch.height - floor >= 40;
  drawSlab(sketch, span(0, sketch.width), floor);
  fillAcross(sketch, sketch.height - BEDROCK, sketch.height, Material.Adamantite);
  drawFooting(sketch, hall, floor);
  for (const room of rooms) {
    random.pick([drawVault, drawWorkshop, drawArcade])(plot, room);
    if (!hasCellar) continue;
    if (widthOf(room) >= 2 * FIRING_RANGE + 40 && !random.oneIn(3)) drawDip(sketch, room, floor);
    else drawLake(sketch, room, floor);
  }
}

/** A vault two storeys high, where the computer hangs from a gantry. */
export function drawHall({ sketch, random, floor, height }: Plot, hall: Span): void {
  const corner = random.pick(['round', 'round', 'cut'] as const);
  const size = Math.min(hall.right, random.between(28, 44));
  carveRoom(sketch, hall, floor, height, size, corner);
  const roof = floor - SITE_HEIGHT;
  fill(sketch, span(16, 2), floor - height, roof, Material.Metal);
  drawTruss(sketch, widen(span(0, 1), 21), roof - TRUSS_HEIGHT);
}
