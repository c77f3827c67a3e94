import type { Material } from '../material.ts';
import type { TerrainSize } from '../terrain.ts';

/** A picture being drawn, privately. Whatever falls outside it is cut off. */
export interface Sketch extends TerrainSize {
  readonly pixels: Uint8Array;
}

/** The columns from `left` up to, but not including, `right`. */
export interface Span {
  readonly left: number;
  readonly right: number;
}

export function createSketch(width: number, height: number, material: Material): Sketch {
  return { width, height, pixels: new Uint8Array(width * height).fill(material) };
}

export function span(left: number, width: number): Span {
  return { left, right: left + width };
}

export function widthOf({ left, right }: Span): number {
  return right - left;
}

export function middleOf({ left, right }: Span): number {
  return (left + right) >> 1;
}

export function widen({ left, right }: Span, margin: number): Span {
  return { left: left - margin, right: right + margin };
}

export function overlaps(a: Span, b: Span): boolean {
  return a.left < b.right && b.left < a.right;
}

/** Fills the rows from `top` up to, but not including, `bottom`. */
export function fill(
  sketch: Sketch,
  columns: Span,
  top: number,
  bottom: number,
  material: Material,
): void {
  const { width, height, pixels } = sketch;
  const right = Math.min(width, columns.right);
  for (let y = Math.max(0, top); y < Math.min(height, bottom); y++) {
    for (let x = Math.max(0, columns.left); x < right; x++) pixels[y * width + x] = material;
  }
}

export function fillAcross(sketch: Sketch, top: number, bottom: number, material: Material): void {
  fill(sketch, span(0, sketch.width), top, bottom, material);
}
