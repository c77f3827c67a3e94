import { checkArray, checkInteger, checkNumber } from '@private/checks';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { drawFrom, type Rng } from './rng.ts';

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
  return drawFrom(rng, (generator) => uniformInt(generator, min, max));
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
  const shuffled = [...checkArray('items', items)];
  return drawFrom(rng, (generator) => {
    for (let last = shuffled.length - 1; last > 0; last--) {
      const chosen = uniformInt(generator, 0, last);
      [shuffled[last], shuffled[chosen]] = [shuffled[chosen], shuffled[last]];
    }
    return shuffled;
  });
}
