import { checkArray, checkInteger, checkNumber, throwBadArgument } from '@private/checks';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { drawFrom, type Rng } from './rng.ts';

const WORD_VALUES = 2 ** 32;

/** `uniformInt` rounds an offset past 2^53 to an even one. This adds its two words one at a time. */
function wideInt(generator: RandomGenerator, min: number, max: number): number {
  const highest = Number((BigInt(max) - BigInt(min) + 1n) >> 32n);
  for (;;) {
    const base = min + uniformInt(generator, 0, highest) * WORD_VALUES;
    const value = base + uniformInt(generator, 0, WORD_VALUES - 1);
    if (value <= max) return value;
  }
}

/**
 * Draws an integer from `min` to `max`, both included, with no bias.
 *
 * @group Draw
 * @throws `TypeError` or `RangeError` if `rng` is no generator, or the bounds are not safe integers
 * in order.
 * @example
 * ```ts
 * import { createRng, nextInt } from '@retro/rng';
 *
 * const [die, rng] = nextInt(createRng('any seed'), 1, 6);
 * ```
 */
export function nextInt(rng: Rng, min: number, max: number): [number, Rng] {
  checkInteger('max', max, checkInteger('min', min));
  const draw = Number.isSafeInteger(max - min) ? uniformInt : wideInt;
  return drawFrom(rng, (generator) => draw(generator, min, max));
}

/**
 * Draws a number from 0, included, to 1, excluded, with 53 random bits.
 *
 * @group Draw
 * @throws `TypeError` if `rng` is no generator.
 * @example
 * ```ts
 * import { createRng, nextFloat } from '@retro/rng';
 *
 * const [fraction, next] = nextFloat(createRng(1));
 * ```
 */
export function nextFloat(rng: Rng): [number, Rng] {
  return drawFrom(rng, uniformFloat64);
}

/**
 * Draws `true` with the given probability, from 0 (never) to 1 (always).
 *
 * @group Draw
 * @throws `TypeError` or `RangeError` if `rng` is no generator, or `probability` is not from 0 to
 * 1.
 * @example
 * ```ts
 * import { createRng, nextChance } from '@retro/rng';
 *
 * const [rains, next] = nextChance(createRng(1), 0.3);
 * ```
 */
export function nextChance(rng: Rng, probability: number): [boolean, Rng] {
  checkNumber('probability', probability, 0, 1);
  return drawFrom(rng, (generator) => uniformFloat64(generator) < probability);
}

/**
 * Draws one of `items`, which must not be empty.
 *
 * @group Draw
 * @throws `TypeError` or `RangeError` if `rng` is no generator, or `items` is not an array with an
 * item.
 * @example
 * ```ts
 * import { createRng, pick } from '@retro/rng';
 *
 * const [way, next] = pick(createRng(1), ['left', 'right']);
 * ```
 */
export function pick<T>(rng: Rng, items: readonly T[]): [T, Rng] {
  checkInteger('items.length', checkArray('items', items).length, 1);
  return drawFrom(rng, (generator) => items[uniformInt(generator, 0, items.length - 1)]);
}

/**
 * Draws one of `items`, each with a chance in proportion to its weight. A weight of 0 is never drawn.
 *
 * @group Draw
 * @throws `TypeError` or `RangeError` if `rng` is no generator, or `weights` has not a finite number
 * from 0 for each item, or they are all 0.
 * @example
 * ```ts
 * import { createRng, pickWeighted } from '@retro/rng';
 *
 * const [loot, next] = pickWeighted(createRng(1), ['coin', 'gem'], [9, 1]);
 * ```
 */
export function pickWeighted<T>(
  rng: Rng,
  items: readonly T[],
  weights: readonly number[],
): [T, Rng] {
  const { length } = checkArray('items', items);
  checkInteger('weights.length', checkArray('weights', weights).length, length, length);
  let total = 0;
  const sums = Array.from(
    weights,
    (weight, i) => (total += checkNumber(`weights[${i}]`, weight, 0, Number.MAX_VALUE)),
  );
  if (total === 0 || total === Infinity) {
    throwBadArgument(RangeError, 'the sum of weights', 'finite and above 0', total);
  }
  return drawFrom(rng, (generator) => {
    const share = uniformFloat64(generator);
    return items[sums.findIndex((sum) => share < sum / total)];
  });
}

/**
 * Gives `items` in a new array, in an order drawn evenly from all orders.
 *
 * @group Draw
 * @throws `TypeError` or `RangeError` if `rng` is no generator, or `items` is no array.
 * @example
 * ```ts
 * import { createRng, shuffle } from '@retro/rng';
 *
 * const [hand, next] = shuffle(createRng(1), ['ace', 'king', 'queen']);
 * ```
 */
export function shuffle<T>(rng: Rng, items: readonly T[]): [T[], Rng] {
  return sample(rng, items, checkArray('items', items).length);
}

/**
 * Draws `count` of `items`, none twice, in a random order.
 *
 * @group Draw
 * @throws `TypeError` or `RangeError` if `rng` is no generator, `items` is no array, or `count` is
 * not from 0 to its length.
 * @example
 * ```ts
 * import { createRng, sample } from '@retro/rng';
 *
 * const [hand, next] = sample(createRng(1), ['ace', 'king', 'queen', 'jack'], 2);
 * ```
 */
export function sample<T>(rng: Rng, items: readonly T[], count: number): [T[], Rng] {
  const pool = [...checkArray('items', items)];
  const first = pool.length - checkInteger('count', count, 0, pool.length);
  return drawFrom(rng, (generator) => {
    for (let last = pool.length - 1; last >= Math.max(first, 1); last--) {
      const chosen = uniformInt(generator, 0, last);
      [pool[last], pool[chosen]] = [pool[chosen], pool[last]];
    }
    return pool.slice(first);
  });
}
