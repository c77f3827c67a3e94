import { isObject, throwBadArgument } from '@private/checks';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A generator at one point of its sequence. It is plain JSON, and safe to store. */
export interface Rng {
  /** The four signed 32-bit words of xoroshiro128+, not all zero. */
  readonly state: readonly number[];
}

/** A safe integer, a string or a generator. `1` and `'1'` are the same seed. */
export type Seed = number | string | Rng;

const STATE_WORDS = 4;

export function isRng(value: unknown): value is Rng {
  const state = isObject(value) && value.state;
  return (
    Array.isArray(state) &&
    state.length === STATE_WORDS &&
    state.every((word) => typeof word === 'number' && word === (word | 0)) &&
    state.some((word) => word !== 0)
  );
}

/** A mutable generator that starts where `rng` stands. */
export function openGenerator(rng: Rng): RandomGenerator {
  if (!isRng(rng)) throwBadArgument(TypeError, 'rng', 'a generator from createRng', rng);
  return xoroshiro128plusFromState(rng.state);
}

/** Runs `draw` on a private copy of `rng`, and gives its result with the generator that follows. */
export function drawFrom<T>(rng: Rng, draw: (generator: RandomGenerator) => T): [T, Rng] {
  const generator = openGenerator(rng);
  return [draw(generator), { state: generator.getState() }];
}
