import { Material } from '../material.ts';
import type { TerrainSize } from '../terrain.ts';
import {
  type Alley,
  type Cell,
  type DepthsPlan,
  FORK,
  HALL_STOREYS,
  planDepths,
  STOREY,
  type Stage,
} from './depths-plan.ts';
import { drawHall } from './main-floor.ts';
import { carvePassage, carveRoom, drawSlab, drawVat, SLAB, VAT_RIM } from './parts.ts';
import type { Random } from './random.ts';
import type { Sector } from './ring.ts';
import { drawArcade, drawStore } from './rooms.ts';
import {
  createSketch,
  fill,
  middleOf,
  type Sketch,
  type Span,
  span,
  widen,
  widthOf,
} from './sketch.ts';

/** Half the thickness of the wall between two bays. */
const WALL = 2;
const SHAFT = 14;
const HATCH = 19;
const VAT_DEPTH = 10;

interface Drawing extends DepthsPlan {
  readonly sketch: Sketch;
  readonly random: Random;
}

function insideOf({ bays }: Drawing, bay: number): Span {
  return widen(bays[bay], -WALL);
}

/** Fills some columns of a storey, from its floor to the slab above. */
function fillStorey(drawing: Drawing, columns: Span, storey: number, material: Material): void {
  fill(
    drawing.sketch,
    columns,
    drawing.floors[storey + 1] + SLAB,
    drawing.floors[storey],
    material,
  );
}

/** Turns a stretch of a storey's floor to metal. */
function drawHatch({ sketch, floors }: Drawing, columns: Span, storey: number): void {
  fill(sketch, columns, floors[storey], floors[storey] + SLAB, Material.Metal);
}

/** Opens the wall on the hall's side of a cell, and may leave a door of metal in it. */
function drawDoorway(drawing: Drawing, { bay, storey }: Cell, mayShut = true): void {
  const wall = widen(span(drawing.bays[bay].left, 0), WALL);
  const { sketch, floors, random } = drawing;
  fillStorey(drawing, wall, storey, Material.Metal);
  if (mayShut && random.oneIn(2)) return;
  if (isTall(drawing, storey)) carvePassage(sketch, wall, floors[storey]);
  else fillStorey(drawing, wall, storey, Material.Empty);
}

function isTall({ floors }: Drawing, storey: number): boolean {
  return floors[storey] - floors[storey + 1] === STOREY;
}

function drawRoom(drawing: Drawing, { bay, storey }: Cell): void {
  const { sketch, random, floors } = drawing;
  const room = insideOf(drawing, bay);
  if (!isTall(drawing, storey)) fillStorey(drawing, room, storey, Material.Empty);
  else {
    const height = STOREY - SLAB - random.between(0, 5);
    carveRoom(sketch, room, floors[storey], height, 12, random.pick(['round', 'cut'] as const));
  }
}

/** The middle of a bay, at most that wide. */
function centreOf(drawing: Drawing, bay: number, width: number): Span {
  const room = insideOf(drawing, bay);
  return widen(span(middleOf(room), 1), Math.min(width, widthOf(room) - 2 * WALL) >> 1);
}

/** From above, the lid of a hidden vat looks like a hatch. */
function addVat(drawing: Drawing, { bay, storey }: Cell, isHidden: boolean): void {
  const { sketch, random, floors } = drawing;
  const mouth = centreOf(drawing, bay, isHidden ? HATCH : random.between(18, 28));
  drawVat(sketch, mouth, floors[storey], VAT_DEPTH);
  if (isHidden) fill(sketch, mouth, floors[storey], floors[storey] + VAT_RIM, Material.Metal);
}

/** A bank of metal, to dig a stair up or a pit down. It may have a shaft at its foot, or be a ramp. */
function drawRise(drawing: Drawing, { bay, from, to }: Stage): void {
  const { sketch, random, floors } = drawing;
  const [lower, upper] = [Math.min(from, to), Math.max(from, to)];
  const room = insideOf(drawing, bay);
  drawHatch(drawing, room, upper);
  if (bay === FORK) return;
  const kind = random.pick(['bank', 'cliff', 'cliff', 'ramp']);
  for (let along = 0; along < widthOf(room); along++) {
    const column = span(from < to ? room.left + along : room.right - 1 - along, 1);
    const surface = floors[lower] - Math.max(0, Math.min(STOREY, along - SHAFT));
    if (kind === 'ramp' || (kind === 'cliff' && along < SHAFT))
      fill(sketch, column, floors[upper], surface, Material.Empty);
    if (kind === 'ramp') drawSlab(sketch, column, surface);
  }
}

function drawStage(drawing: Drawing, stage: Stage): void {
  const { bay, from, to } = stage;
  const top = { bay, storey: Math.max(from, to) };
  if (top.storey !== drawing.home) drawRoom(drawing, top);
  if (from !== to) drawRise(drawing, stage);
  // A door beside a vat would leave no room to bridge it.
  if (bay !== FORK) drawDoorway(drawing, { bay, storey: from }, !stage.hasOpenVat);
}

function drawAlley(drawing: Drawing, { bay, storey, entrance }: Alley): void {
  const { sketch, random, floors } = drawing;
  if (isTall(drawing, storey) && !random.oneIn(4)) {
    const plot = { sketch, random, floor: floors[storey], height: STOREY - SLAB };
    // Arches and crates are not symmetrical, so they stay out of the mirrored bays.
    const isPlain = bay === 0 || bay === drawing.bays.length - 1 || random.oneIn(2);
    if (isPlain) drawRoom(drawing, { bay, storey });
    else random.pick([drawArcade, drawStore])(plot, insideOf(drawing, bay));
  }
  if (entrance.storey === storey)
    drawDoorway(drawing, { bay: Math.max(bay, entrance.bay), storey });
  else drawHatch(drawing, centreOf(drawing, bay, HATCH), Math.max(storey, entrance.storey));
}

/** Vats go in last, since they hang into the cell below, and only where the floor is whole. */
function addVats(drawing: Drawing): void {
  const { sketch, random, floors, home, stages, alleys } = drawing;
  for (const { bay, from, to, hasOpenVat } of stages) {
    if (from === to) addVat(drawing, { bay, storey: from }, !hasOpenVat);
  }
  const isWhole = ({ bay, storey }: Cell): boolean => {
    const x = middleOf(drawing.bays[bay]);
    return sketch.pixels[floors[storey] * sketch.width + x] === Material.Adamantite;
  };
  // No vat may hang into the hall, or into the storey under it, which can be low.
  const hasRoom = ({ bay, storey }: Cell): boolean =>
    storey !== home && (bay > 0 || storey !== home + HALL_STOREYS);
  const free = alleys.filter((cell) => hasRoom(cell) && isWhole(cell));
  for (const [index, cell] of free.entries()) {
    if (index === 0 || random.oneIn(3)) addVat(drawing, cell, index === 0 || !random.oneIn(3));
  }
}

/**
 * A frame of adamantite, whose cells are rooms or metal. A wall bars the sites' storey, and one lane
 * goes over it while another goes under. Both can be followed either way, as the mirror needs.
 */
export function drawDepths(size: TerrainSize, random: Random): Sector {
  const sketch = createSketch(size.width, size.height, Material.Adamantite);
  const drawing = { ...planDepths(size, random), sketch, random };
  const { bays, floors, home } = drawing;
  for (let storey = 0; storey + 1 < floors.length; storey++) {
    for (const bay of bays.keys())
      fillStorey(drawing, insideOf(drawing, bay), storey, Material.Metal);
  }
  for (const stage of drawing.stages) drawStage(drawing, stage);
  for (const alley of drawing.alleys) drawAlley(drawing, alley);
  addVats(drawing);

  const floor = floors[home];
  const roof = floors[home + HALL_STOREYS] + SLAB;
  fill(sketch, insideOf(drawing, 0), roof, floor, Material.Metal);
  drawHall({ sketch, random, floor, height: floor - roof }, insideOf(drawing, 0));
  // The hall is open to the fork: a bank of metal, with the upper lane's ledge on top.
  const wall = widen(span(bays[FORK].left, 0), WALL);
  fill(sketch, wall, floors[home + 1], floor, Material.Metal);
  carvePassage(sketch, widen(wall, 2 * WALL), floors[home + 1]);
  return { sketch, floor };
}
