import { Material } from '../material.ts';
import { fill, type Sketch, type Span, span, widen, widthOf } from './sketch.ts';

/** The thickness of a floor. */
export const SLAB = 4;
/** The height of a passage: room for a robot, and above the reach of a blast fired from the floor. */
export const HEADROOM = 16;
export const TRUSS_HEIGHT = 9;
/** The thickness of the wall of a vat or a shaft. */
export const LINING = 2;
/** How far below the floor a vat's acid lies. */
export const VAT_RIM = 3;

type Corner = 'round' | 'cut';

/** How far a corner of that size hangs below the ceiling, `inset` columns from the wall. */
function cornerDrop(corner: Corner, size: number, inset: number): number {
  const across = Math.max(0, size - inset);
  return corner === 'cut' ? across : size - Math.round(Math.sqrt(size * size - across * across));
}

/** Hollows out a room that stands on the row `floor`. */
export function carveRoom(
  sketch: Sketch,
  room: Span,
  floor: number,
  height: number,
  cornerSize: number,
  corner: Corner,
): void {
  const size = Math.min(cornerSize, widthOf(room) >> 1, height - HEADROOM);
  for (let x = room.left; x < room.right; x++) {
    const drop = cornerDrop(corner, size, Math.min(x - room.left, room.right - 1 - x) + 1);
    fill(sketch, span(x, 1), floor - height + drop, floor, Material.Empty);
  }
}

export function carvePassage(sketch: Sketch, passage: Span, floor: number): void {
  fill(sketch, passage, floor - HEADROOM, floor, Material.Empty);
}

export function drawSlab(sketch: Sketch, columns: Span, floor: number): void {
  fill(sketch, columns, floor, floor + SLAB, Material.Adamantite);
}

/** A lattice girder: two chords and a zigzag. */
export function drawTruss(sketch: Sketch, columns: Span, top: number): void {
  const depth = TRUSS_HEIGHT - 2;
  fill(sketch, columns, top, top + 2, Material.Adamantite);
  fill(sketch, columns, top + TRUSS_HEIGHT - 1, top + TRUSS_HEIGHT, Material.Adamantite);
  for (let x = columns.left; x < columns.right; x++) {
    const y = top + 1 + Math.abs(((x - columns.left) % (2 * depth)) - depth);
    fill(sketch, span(x, 1), y, y + 1, Material.Adamantite);
  }
}

/** An open tank let into a floor. The acid stays below the rim, so that a bridge fits over it. */
export function drawVat(sketch: Sketch, mouth: Span, floor: number, depth: number): void {
  const bottomAt = (x: number): number =>
    floor + depth - cornerDrop('cut', 4, Math.min(x - mouth.left, mouth.right - 1 - x));
  for (let x = mouth.left; x < mouth.right; x++) {
    fill(sketch, widen(span(x, 1), LINING), floor, bottomAt(x) + LINING, Material.Adamantite);
  }
  for (let x = mouth.left; x < mouth.right; x++) {
    fill(sketch, span(x, 1), floor, floor + VAT_RIM, Material.Empty);
    fill(sketch, span(x, 1), floor + VAT_RIM, bottomAt(x), Material.Acid);
  }
}
