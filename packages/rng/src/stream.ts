import { openGenerator, type Rng } from './rng.ts';

/** A private, mutable source of random bits. Keep it inside one function, and out of states. */
export interface RandomStream {
  /** The next 32 bits, as a signed integer. */
  next(): number;
}

/**
 * Opens a stream that starts where `rng` stands, for loops that draw millions of times and cannot
 * afford a new `Rng` for each draw. `rng` does not change.
 *
 * @group Draw
 * @throws `TypeError` if `rng` is no generator.
 * @example
 * ```ts
 * import { createRng, openStream } from '@retro/rng';
 *
 * const stream = openStream(createRng(1, 'noise'));
 * const noise = Uint8Array.from({ length: 1000 }, () => stream.next() >>> 24);
 * ```
 */
export function openStream(rng: Rng): RandomStream {
  return openGenerator(rng);
}
