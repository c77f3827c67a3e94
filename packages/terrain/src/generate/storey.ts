import { Material } from '../material.ts';
import type { Dice } from './dice.ts';
import { MAX_BRIDGE } from './fairness.ts';
import {
  carvePassage,
  carveRoom,
  drawSlab,
  drawTruss,
  drawVat,
  HEADROOM,
  SLAB,
  TRUSS_HEIGHT,
} from './parts.ts';
import {
  fill,
  middleOf,
  overlaps,
  type Sketch,
  type Span,
  span,
  widen,
  widthOf,
} from './sketch.ts';

/** One of the upper floors, being drawn. */
export interface Storey {
  readonly sketch: Sketch;
  readonly dice: Dice;
  readonly floor: number;
  /** From this floor up to the underside of the next. */
  readonly height: number;
  /** Where ramps and shafts will pass, and nothing may stand. */
  readonly reserved: readonly Span[];
}

function isFree({ reserved }: Storey, columns: Span): boolean {
  return !reserved.some((taken) => overlaps(taken, columns));
}

function drawVault(storey: Storey, room: Span): void {
  const { sketch, dice, floor, height } = storey;
  carveRoom(sketch, room, floor, height - dice.between(6, 14), 30, 'round');
}

function drawWorkshop({ sketch, dice, floor, height }: Storey, room: Span): void {
  const clear = height - dice.between(5, 9);
  carveRoom(sketch, room, floor, clear, 6, 'cut');
  drawTruss(sketch, widen(room, 2), floor - Math.max(clear - 7, HEADROOM + TRUSS_HEIGHT));
}

function drawArcade({ sketch, dice, floor }: Storey, room: Span): void {
  const pier = 4;
  const arches = Math.max(1, Math.floor(widthOf(room) / 20));
  const edge = (arch: number): number =>
    room.left + Math.floor((arch * (widthOf(room) + pier)) / arches);
  const clear = dice.between(26, 32);
  for (let arch = 0; arch < arches; arch++) {
    carveRoom(
      sketch,
      { left: edge(arch), right: edge(arch + 1) - pier },
      floor,
      clear,
      12,
      'round',
    );
  }
  carvePassage(sketch, room, floor);
}

function drawStore(storey: Storey, room: Span): void {
  const { sketch, dice, floor } = storey;
  const crate = 7;
  carveRoom(sketch, room, floor, dice.between(28, 36), 8, 'cut');
  for (let x = room.left + 3; x + crate < room.right - 2; x += crate + 1) {
    const stack = isFree(storey, span(x, crate)) ? dice.between(-1, 2) : 0;
    for (let level = 0; level < stack; level++) {
      const base = floor - level * (crate + 1);
      fill(sketch, span(x, crate), base - crate, base, Material.Metal);
    }
  }
}

function addVat(storey: Storey, room: Span): void {
  const { sketch, dice, floor } = storey;
  const width = Math.min(dice.between(22, MAX_BRIDGE - 2), widthOf(room) - 20);
  const mouth = span(middleOf(room) - (width >> 1), width);
  if (width >= 14 && isFree(storey, widen(mouth, 4))) {
    fill(sketch, widen(mouth, 8), floor - HEADROOM, floor, Material.Empty);
    drawVat(sketch, mouth, floor, dice.between(13, 17));
  }
}

/** A post of the frame, which stops short of the floor to leave a doorway. */
function drawPost({ sketch, floor, height }: Storey, x: number): void {
  fill(sketch, span(x - 1, 3), floor - height, floor - HEADROOM, Material.Adamantite);
  fill(sketch, span(x - 4, 9), floor - HEADROOM - 2, floor - HEADROOM, Material.Adamantite);
  fill(sketch, span(x - 3, 7), floor - height, floor - height + 2, Material.Adamantite);
}

/** Cuts the columns from `start` into rooms. One that meets an edge is centred on it. */
function planRooms({ sketch, dice }: Storey, start: number): Span[] {
  const rooms: Span[] = [];
  const last = sketch.width - 1;
  let left = start;
  if (start === 0) {
    const room = widen(span(0, 1), Math.min(dice.between(20, 44), last - 12));
    rooms.push(room);
    left = room.right + dice.between(12, 30);
  }
  while (left + 14 <= last) {
    const width = dice.between(40, 84);
    const room = left + width + 6 > last ? widen(span(last, 1), last - left) : span(left, width);
    rooms.push(room);
    left = room.right + dice.between(12, 34);
  }
  return rooms;
}

const ROOM_KINDS = [drawVault, drawVault, drawWorkshop, drawWorkshop, drawArcade, drawStore];

/** Rooms in a row, parted by bulkheads or joined by galleries. Some are left as solid metal. */
export function drawStorey(storey: Storey, start: number, skipOneIn: number): void {
  const { sketch, dice, floor } = storey;
  const rooms = planRooms(storey, start).filter(
    (room) => !isFree(storey, room) || !dice.oneIn(skipOneIn),
  );
  for (const taken of storey.reserved) drawSlab(sketch, taken, floor);
  for (const [index, room] of rooms.entries()) {
    const drawRoom = dice.pick(ROOM_KINDS);
    drawRoom(storey, room);
    drawSlab(sketch, widen(room, SLAB), floor);
    if (drawRoom !== drawStore && !dice.oneIn(3)) addVat(storey, room);
    const next = rooms.at(index + 1);
    if (!next) continue;
    const wall = { left: room.right, right: next.left };
    if (!dice.oneIn(3)) carvePassage(sketch, wall, floor);
    drawSlab(sketch, wall, floor);
    if (isFree(storey, widen(span(middleOf(wall), 1), 4))) drawPost(storey, middleOf(wall));
  }
}
