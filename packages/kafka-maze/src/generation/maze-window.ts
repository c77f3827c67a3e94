import { checkInteger, checkNumber, checkObject } from '@private/checks';
import { createRng, type Seed } from '@retro/rng';
import {
  DEFAULT_HEIGHT,
  DEFAULT_WALL_CHANCE,
  DEFAULT_WIDTH,
  MAX_SIDE,
  OPEN,
  UINT32_COUNT,
  WALL,
} from '../constants.ts';
import type { Grid } from '../grid.ts';

/** The options of {@link mazeWindow}. */
export interface MazeWindowOptions {
  /** Chooses the endless maze. Default 0. */
  readonly seed?: Seed;
  /** The left column. Every column of the window must be a safe integer. Default 0. */
  readonly x?: number;
  /** The top row. Every row of the window must be a safe integer. Default 0. */
  readonly y?: number;
  /** From 1 to 8,192. Default 39. */
  readonly width?: number;
  /** From 1 to 8,192. Default 23. */
  readonly height?: number;
  /** The chance that a door is closed. Default 0.3. */
  readonly wallChance?: number;
}

/** A one-to-one scramble of 32 bits, with the multipliers of the "lowbias32" hash. */
function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** Hashes all 54 bits of a safe integer under a key of two words. */
function hash(coordinate: number, first: number, second: number): number {
  return mix((mix(coordinate ^ first) + second) ^ Math.floor(coordinate / UINT32_COUNT));
}

/**
 * Gives a rectangle of one endless maze, built by Kafka's three rules. Each cell depends only on
 * the seed and its coordinates, so windows agree where they overlap, and a far one costs no more
 * than a near one.
 *
 * @example
 * ```ts
 * const view = mazeWindow({ seed: 1, x: -500, y: 1e9, width: 80, height: 25 });
 * console.log(mazeToText(view));
 * ```
 */
export function mazeWindow(options: MazeWindowOptions = {}): Grid {
  const {
    seed = 0,
    x = 0,
    y = 0,
    width = DEFAULT_WIDTH,
    height = DEFAULT_HEIGHT,
    wallChance = DEFAULT_WALL_CHANCE,
  } = checkObject('options', options);
  checkInteger('width', width, 1, MAX_SIDE);
  checkInteger('height', height, 1, MAX_SIDE);
  checkInteger('x', x, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER - (width - 1));
  checkInteger('y', y, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER - (height - 1));
  const threshold = checkNumber('wallChance', wallChance, 0, 1) * UINT32_COUNT;
  const [a, b, c, d] = createRng(seed, 'kafka-maze-window').state;

  const cells = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const first = hash(y + row, a, b);
    const second = hash(y + row, c, d);
    const rowParity = (y + row) & 1;
    const undrawn = rowParity ? OPEN : WALL;
    for (let column = 0; column < width; column++) {
      const isDoor = ((x + column) & 1) !== rowParity;
      cells[row * width + column] = isDoor
        ? Number(hash(x + column, first, second) >>> 0 < threshold)
        : undrawn;
    }
  }
  return { width, height, cells };
}
