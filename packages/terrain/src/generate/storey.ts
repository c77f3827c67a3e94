import { Material } from '../material.ts';
import { MAX_BRIDGE } from './fairness.ts';
import { carvePassage, drawVat, HEADROOM } from './parts.ts';
import {
  drawArcade,
  drawStore,
  drawVault,
  drawWorkshop,
  type Plot,
  type RoomKind,
} from './rooms.ts';
import { fill, middleOf, overlaps, type Span, span, widen, widthOf } from './sketch.ts';

const SMALLEST_ROOM = 34;
const SMALLEST_VAT = 16;
/** A vat half-way between two sites can gain two columns. */
const WIDEST_VAT = MAX_BRIDGE - 2;
/** The floor beside a vat, from which it is bridged. */
const RIM = 8;
const PLAIN_ROOMS: readonly RoomKind[] = [
  drawVault,
  drawVault,
  drawWorkshop,
  drawWorkshop,
  drawArcade,
];

/** One of the upper floors, being drawn. */
interface Storey extends Plot {
  /** The row under the floor above, which posts hang from. */
  readonly ceiling: number;
  /** Where the hall, ramps and shafts rise through this storey, and no room goes. */
  readonly taken: readonly Span[];
  /** Where robots come up from below, and nothing is set on the floor or in it. */
  readonly mouths: readonly Span[];
}

function isClear({ mouths }: Storey, columns: Span): boolean {
  return !mouths.some((mouth) => overlaps(mouth, columns));
}

function freeStretches({ sketch, taken }: Storey): Span[] {
  const stretches: Span[] = [];
  let left = 0;
  for (const columns of [...taken.toSorted((a, b) => a.left - b.left), span(sketch.width, 0)]) {
    if (columns.left > left) stretches.push({ left, right: columns.left });
    left = Math.max(left, columns.right);
  }
  return stretches;
}

/** Cuts a stretch into rooms. One that meets an edge is centred on it, for its mirror image. */
function planRooms({ sketch, random }: Storey, stretch: Span): Span[] {
  const rooms: Span[] = [];
  const last = sketch.width - 1;
  const end = stretch.right > last ? last : stretch.right - 4;
  let left = stretch.left + random.between(4, 12);
  if (stretch.left === 0 && end >= SMALLEST_ROOM / 2) {
    rooms.push(widen(span(0, 1), Math.min(random.between(24, 48), end - 1)));
    left = rooms[0].right + random.between(16, 36);
  }
  while (end - left >= (end === last ? SMALLEST_ROOM / 2 : SMALLEST_ROOM)) {
    const right = left + random.between(48, 88);
    const reachesEdge = end === last && right + 8 > end;
    rooms.push(
      reachesEdge
        ? widen(span(last, 1), Math.min(last - left, 52))
        : { left, right: Math.min(right, end) },
    );
    left = right + random.between(16, 36);
  }
  return rooms;
}

function addVat(storey: Storey, room: Span): void {
  const { sketch, random, floor } = storey;
  const width = Math.min(random.between(24, WIDEST_VAT), widthOf(room) - 2 * RIM);
  const centered = widen(span(middleOf(room), 1), (width - 1) >> 1);
  const aside = [span(room.left + RIM, width), span(room.right - RIM - width, width)];
  // Off-centre in a mirrored room, it could join its own image.
  const isMirrored = room.left < 0 || room.right > sketch.width;
  const mouth = [centered, ...(isMirrored ? [] : aside)].find((place) => isClear(storey, place));
  if (width >= SMALLEST_VAT && mouth) drawVat(sketch, mouth, floor, random.between(13, 17));
}

/** A post of the frame, which stops short of the floor to leave a doorway. */
function addPost(storey: Storey, wall: Span): void {
  const { sketch, floor, ceiling } = storey;
  const post = span(
    wall.left === 0 ? 0 : wall.right === sketch.width ? wall.right - 1 : middleOf(wall),
    1,
  );
  if (!isClear(storey, widen(post, 4))) return;
  fill(sketch, widen(post, 1), ceiling, floor - HEADROOM, Material.Adamantite);
  fill(sketch, widen(post, 4), ceiling, ceiling + 2, Material.Adamantite);
  fill(sketch, widen(post, 4), floor - HEADROOM - 2, floor - HEADROOM, Material.Adamantite);
}

function drawRoom(storey: Storey, room: Span): void {
  const { random } = storey;
  if (isClear(storey, room) && random.oneIn(6)) {
    drawStore(storey, room);
    return;
  }
  random.pick(PLAIN_ROOMS)(storey, room);
  if (!random.oneIn(5)) addVat(storey, room);
}

/** Rooms in a row, parted by bulkheads of metal or joined by galleries. */
export function drawStorey(storey: Storey): void {
  const { sketch, random, floor } = storey;
  for (const stretch of freeStretches(storey)) {
    const rooms = planRooms(storey, stretch);
    const ends = [
      stretch.left,
      ...rooms.flatMap(({ left, right }) => [left, right]),
      stretch.right,
    ];
    for (let index = 0; index <= rooms.length; index++) {
      const wall = { left: ends[2 * index], right: ends[2 * index + 1] };
      if (widthOf(wall) < 14 || random.oneIn(2)) carvePassage(sketch, wall, floor);
      if (widthOf(wall) >= 16) addPost(storey, wall);
    }
    for (const room of rooms) drawRoom(storey, room);
  }
}
