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
import type { Dice } from './dice.ts';
import { drawHall } from './main-floor.ts';
import { carvePassage, carveRoom, drawSlab, drawVat, SLAB, VAT_RIM } from './parts.ts';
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

interface Works extends DepthsPlan {
  readonly sketch: Sketch;
  readonly dice: Dice;
}

function insideOf({ bays }: Works, bay: number): Span {
  return widen(bays[bay], -WALL);
}

/** Fills some columns of a storey, from its floor to the slab above. */
function fillStorey(works: Works, columns: Span, storey: number, material: Material): void {
  fill(works.sketch, columns, works.floors[storey + 1] + SLAB, works.floors[storey], material);
}

/** Turns a stretch of a storey's floor to metal. */
function drawHatch({ sketch, floors }: Works, columns: Span, storey: number): void {
  fill(sketch, columns, floors[storey], floors[storey] + SLAB, Material.Metal);
}

/** Opens the wall on the hall's side of a cell, and may leave a door of metal in it. */
function drawDoorway(works: Works, { bay, storey }: Cell, mayShut = true): void {
  const wall = widen(span(works.bays[bay].left, 0), WALL);
  const { sketch, floors, dice } = works;
  fillStorey(works, wall, storey, Material.Metal);
  if (mayShut && dice.oneIn(2)) return;
  if (isTall(works, storey)) carvePassage(sketch, wall, floors[storey]);
  else fillStorey(works, wall, storey, Material.Empty);
}

function isTall({ floors }: Works, storey: number): boolean {
  return floors[storey] - floors[storey + 1] === STOREY;
}

function drawRoom(works: Works, { bay, storey }: Cell): void {
  const { sketch, dice, floors } = works;
  const room = insideOf(works, bay);
  if (!isTall(works, storey)) fillStorey(works, room, storey, Material.Empty);
  else {
    const height = STOREY - SLAB - dice.between(0, 5);
    carveRoom(sketch, room, floors[storey], height, 12, dice.pick(['round', 'cut'] as const));
  }
}

/** The middle of a bay, at most that wide. */
function centreOf(works: Works, bay: number, width: number): Span {
  const room = insideOf(works, bay);
  return widen(span(middleOf(room), 1), Math.min(width, widthOf(room) - 2 * WALL) >> 1);
}

/** From above, the lid of a hidden vat looks like a hatch. */
function addVat(works: Works, { bay, storey }: Cell, isHidden: boolean): void {
  const { sketch, dice, floors } = works;
  const mouth = centreOf(works, bay, isHidden ? HATCH : dice.between(18, 28));
  drawVat(sketch, mouth, floors[storey], VAT_DEPTH);
  if (isHidden) fill(sketch, mouth, floors[storey], floors[storey] + VAT_RIM, Material.Metal);
}

/** A bank of metal, to dig a stair up or a pit down. It may have a shaft at its foot, or be a ramp. */
function drawRise(works: Works, { bay, from, to }: Stage): void {
  const { sketch, dice, floors } = works;
  const [lower, upper] = [Math.min(from, to), Math.max(from, to)];
  const room = insideOf(works, bay);
  drawHatch(works, room, upper);
  if (bay === FORK) return;
  const kind = dice.pick(['bank', 'cliff', 'cliff', 'ramp']);
  for (let along = 0; along < widthOf(room); along++) {
    const column = span(from < to ? room.left + along : room.right - 1 - along, 1);
    const surface = floors[lower] - Math.max(0, Math.min(STOREY, along - SHAFT));
    if (kind === 'ramp' || (kind === 'cliff' && along < SHAFT))
      fill(sketch, column, floors[upper], surface, Material.Empty);
    if (kind === 'ramp') drawSlab(sketch, column, surface);
  }
}

function drawStage(works: Works, stage: Stage): void {
  const { bay, from, to } = stage;
  const top = { bay, storey: Math.max(from, to) };
  if (top.storey !== works.home) drawRoom(works, top);
  if (from !== to) drawRise(works, stage);
  // A door beside a vat would leave no room to bridge it.
  if (bay !== FORK) drawDoorway(works, { bay, storey: from }, !stage.hasOpenVat);
}

function drawAlley(works: Works, { bay, storey, entrance }: Alley): void {
  const { sketch, dice, floors } = works;
  if (isTall(works, storey) && !dice.oneIn(4)) {
    const plot = { sketch, dice, floor: floors[storey], height: STOREY - SLAB };
    // Arches and crates are not symmetrical, so they stay out of the mirrored bays.
    const isPlain = bay === 0 || bay === works.bays.length - 1 || dice.oneIn(2);
    if (isPlain) drawRoom(works, { bay, storey });
    else dice.pick([drawArcade, drawStore])(plot, insideOf(works, bay));
  }
  if (entrance.storey === storey) drawDoorway(works, { bay: Math.max(bay, entrance.bay), storey });
  else drawHatch(works, centreOf(works, bay, HATCH), Math.max(storey, entrance.storey));
}

/** Vats go in last, since they hang into the cell below, and only where the floor is whole. */
function addVats(works: Works): void {
  const { sketch, dice, floors, home, stages, alleys } = works;
  for (const { bay, from, to, hasOpenVat } of stages) {
    if (from === to) addVat(works, { bay, storey: from }, !hasOpenVat);
  }
  const isWhole = ({ bay, storey }: Cell): boolean => {
    const x = middleOf(works.bays[bay]);
    return sketch.pixels[floors[storey] * sketch.width + x] === Material.Adamantite;
  };
  // No vat may hang into the hall, or into the storey under it, which can be low.
  const hasRoom = ({ bay, storey }: Cell): boolean =>
    storey !== home && (bay > 0 || storey !== home + HALL_STOREYS);
  const free = alleys.filter((cell) => hasRoom(cell) && isWhole(cell));
  for (const [index, cell] of free.entries()) {
    if (index === 0 || dice.oneIn(3)) addVat(works, cell, index === 0 || !dice.oneIn(3));
  }
}

/**
 * A frame of adamantite, whose cells are rooms or metal. A wall bars the sites' storey, and one lane
 * goes over it while another goes under. Both can be followed either way, as the mirror needs.
 */
export function drawDepths(size: TerrainSize, dice: Dice): Sector {
  const sketch = createSketch(size.width, size.height, Material.Adamantite);
  const works = { ...planDepths(size, dice), sketch, dice };
  const { bays, floors, home } = works;
  for (let storey = 0; storey + 1 < floors.length; storey++) {
    for (const bay of bays.keys()) fillStorey(works, insideOf(works, bay), storey, Material.Metal);
  }
  for (const stage of works.stages) drawStage(works, stage);
  for (const alley of works.alleys) drawAlley(works, alley);
  addVats(works);

  const floor = floors[home];
  const roof = floors[home + HALL_STOREYS] + SLAB;
  fill(sketch, insideOf(works, 0), roof, floor, Material.Metal);
  drawHall(sketch, insideOf(works, 0), floor, floor - roof, dice);
  // The hall is open to the fork: a bank of metal, with the upper lane's ledge on top.
  const wall = widen(span(bays[FORK].left, 0), WALL);
  fill(sketch, wall, floors[home + 1], floor, Material.Metal);
  carvePassage(sketch, widen(wall, 2 * WALL), floors[home + 1]);
  return { sketch, floor };
}
