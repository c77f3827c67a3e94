import { checkString, throwBadArgument } from '@private/checks';
import { drawFrom, isRng, type Rng, type Seed } from './rng.ts';

const GOLDEN_RATIO = 0x9e3779b9;
const FINAL_ROUNDS = 8;

/** A one-to-one scramble in which every bit of `word` reaches every bit of the result. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

// pure-rand's own seeding cuts seeds to 32 bits and leaves neighbours related, so we hash instead.
function absorb(start: readonly number[], text: string): Rng {
  let [a, b, c, d] = start;
  for (let i = 0; i < text.length + FINAL_ROUNDS; i++) {
    const mixed = scramble((a + GOLDEN_RATIO + (i < text.length ? text.charCodeAt(i) : ~i)) ^ d);
    a = b;
    b = c;
    c = d;
    d = mixed;
  }
  return { state: [a, b, c, a | b | c | d ? d : 1] };
}

/**
 * Makes a generator from a seed. Neighbouring seeds are unrelated from the first draw, and what a
 * seed gives never changes.
 *
 * @param seed - A safe integer, a string, or a generator, which is copied.
 * @param purpose - Gives one seed an unrelated sequence for each name, so that two users of the
 * same seed do not echo each other.
 * @group Make a generator
 * @throws `TypeError` or `RangeError` if `seed` is not a safe integer, a string or a generator, or
 * `purpose` is no string.
 * @example
 * ```ts
 * import { createRng } from '@retro/rng';
 *
 * const forWeather = createRng('level 1', 'weather');
 * const forLoot = createRng('level 1', 'loot');
 * ```
 */
export function createRng(seed: Seed, purpose?: string): Rng {
  if (purpose !== undefined) return absorb(createRng(seed).state, checkString('purpose', purpose));
  if (typeof seed === 'string' || Number.isSafeInteger(seed))
    return absorb([1, 2, 3, 4], `${seed}`);
  if (isRng(seed)) return { state: [...seed.state] };
  const Kind = typeof seed === 'number' ? RangeError : TypeError;
  return throwBadArgument(Kind, 'seed', 'a safe integer, a string or an Rng', seed);
}

/**
 * Makes two generators, unrelated to each other and to the one given.
 *
 * @group Make a generator
 * @throws `TypeError` if `rng` is no generator.
 * @example
 * ```ts
 * import { createRng, splitRng } from '@retro/rng';
 *
 * const [forMaze, forGame] = splitRng(createRng(1));
 * ```
 */
export function splitRng(rng: Rng): [Rng, Rng] {
  const { state } = drawFrom(rng, (generator) => generator.next())[1];
  return [absorb(state, 'first'), absorb(state, 'second')];
}
