/** Brings any x into 0 to `width`, `width` left out. */
export function wrap(x: number, width: number): number {
  return ((x % width) + width) % width;
}

/** How far right `to` is from `from`, the shorter way round. */
export function shortestWay(from: number, to: number, width: number): number {
  return wrap(to - from + width / 2, width) - width / 2;
}
