import { UINT32_COUNT } from '../constants.ts';

/** A one-to-one scramble of 32 bits, with the multipliers of the "lowbias32" hash. */
function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** Hashes all 54 bits of a safe integer under a key of two words. */
export function hash(coordinate: number, first: number, second: number): number {
  return mix((mix(coordinate ^ first) + second) ^ Math.floor(coordinate / UINT32_COUNT));
}
