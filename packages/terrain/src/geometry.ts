/** A pixel. x grows to the right and wraps round; y grows downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, by its top left pixel and its size. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** The pixels whose offsets from (x, y) have dx² + dy² ≤ radius². */
export interface Disc extends Point {
  /** A whole number from 0, which is one pixel, to 1,000,000. */
  readonly radius: number;
}

/** Brings any x into 0 to `width - 1`. */
export function wrapX(x: number, width: number): number {
  // Dividing is slow, and half of all offsets are less than a turn to the left.
  if (x >= -width && x < width) return x < 0 ? x + width : x;
  return ((x % width) + width) % width;
}

/** How far right `to` is from `from`, the shorter way round. Exactly half-way counts as left. */
export function offsetX(from: number, to: number, width: number): number {
  const rightward = wrapX(to - from, width);
  return 2 * rightward >= width ? rightward - width : rightward;
}

export function rectContains(rect: Rect, x: number, y: number, width: number): boolean {
  return y >= rect.y && y < rect.y + rect.height && wrapX(x - rect.x, width) < rect.width;
}
