import type { Color, Point, Rect } from '@bw/terrain';
import { wrap } from '../cylinder.ts';

export const CHANNELS = 4;

/**
 * A rectangle of the map being painted, with no zoom. It goes at most once round the cylinder,
 * and every brush wraps x, so nothing that paints has to know of the seam.
 */
export interface Layer extends Rect {
  readonly mapWidth: number;
  readonly data: Uint8ClampedArray;
}

/** Where a pixel of the map is in the data, or -1 when it is out of sight. */
function indexOf(layer: Layer, x: number, y: number): number {
  const column = wrap(x - layer.x, layer.mapWidth);
  const row = y - layer.y;
  if (column >= layer.width || row < 0 || row >= layer.height) return -1;
  return (row * layer.width + column) * CHANNELS;
}

/** Whether anything within `reach` of a point can be seen. */
export function isInSight(layer: Layer, { x, y }: Point, reach: number): boolean {
  return (
    wrap(x + reach - layer.x, layer.mapWidth) < layer.width + 2 * reach &&
    y + reach >= layer.y &&
    y - reach < layer.y + layer.height
  );
}

export function plot(layer: Layer, x: number, y: number, color: Color, opacity = 1): void {
  const at = indexOf(layer, x, y);
  if (at < 0) return;
  for (let i = 0; i < 3; i++) layer.data[at + i] += (color[i] - layer.data[at + i]) * opacity;
}

export function fill(layer: Layer, rect: Rect, color: Color, opacity = 1): void {
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) plot(layer, x, y, color, opacity);
  }
}

/** Calls back with each offset for which dx² + dy² is no more than `radiusSquared`. */
export function overDisc(radiusSquared: number, visit: (dx: number, dy: number) => void): void {
  const radius = Math.floor(Math.sqrt(radiusSquared));
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      if (dx * dx + dy * dy <= radiusSquared) visit(dx, dy);
    }
  }
}

/** Adds light that fades to nothing at `radius`. */
export function glow(layer: Layer, at: Point, radius: number, color: Color, power: number): void {
  if (!isInSight(layer, at, radius)) return;
  overDisc(radius * radius, (dx, dy) => {
    const index = indexOf(layer, at.x + dx, at.y + dy);
    if (index < 0) return;
    const nearness = 1 - Math.sqrt(dx * dx + dy * dy) / radius;
    for (let i = 0; i < 3; i++) layer.data[index + i] += color[i] * power * nearness * nearness;
  });
}

export function ring(layer: Layer, at: Point, radius: number, color: Color, opacity: number): void {
  overDisc((radius + 0.5) * (radius + 0.5), (dx, dy) => {
    if (dx * dx + dy * dy > (radius - 0.5) * (radius - 0.5))
      plot(layer, at.x + dx, at.y + dy, color, opacity);
  });
}

/** Paints the `#` of some rows of text from a top left, each as a square. */
export function stamp(
  layer: Layer,
  at: Point,
  rows: readonly string[],
  color: Color,
  side = 1,
): void {
  for (const [row, text] of rows.entries()) {
    for (let column = 0; column < text.length; column++) {
      const square = { x: at.x + column * side, y: at.y + row * side, width: side, height: side };
      if (text[column] === '#') fill(layer, square, color);
    }
  }
}

/** A bar filled from the left. It is empty only when the share is 0. */
export function gauge(layer: Layer, rect: Rect, share: number, color: Color): void {
  fill(layer, rect, [color[0] / 5, color[1] / 5, color[2] / 5]);
  fill(layer, { ...rect, width: Math.ceil(rect.width * Math.min(1, share)) }, color);
}
