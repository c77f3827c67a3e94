/** A number from 0 to 1 that looks random, and is always the same for the same pair. */
export function noise(a: number, b: number): number {
  const spread = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x7feb352d);
  const mixed = Math.imul(spread ^ (spread >>> 15), 0x85ebca6b);
  return ((mixed ^ (mixed >>> 13)) >>> 16) / 0x10000;
}
