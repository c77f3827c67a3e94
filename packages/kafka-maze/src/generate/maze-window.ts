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
import { hash } from './hash.ts';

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
  /** The chance that the three rules close a door. Default 0.3. */
  readonly wallChance?: number;
}

export function readWindow(options: MazeWindowOptions): Required<MazeWindowOptions> {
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
  checkNumber('wallChance', wallChance, 0, 1);
  return { seed, x, y, width, height, wallChance };
}

/**
 * Gives a rectangle of one endless maze, built by Kafka's three rules. Each cell depends only on
 * the seed and its coordinates, so windows agree where they overlap, and a far one costs no more
 * than a near one. It has sealed pockets, which {@link endlessWindow} has not.
 *
 * @group Make a maze
 * @throws RangeError or TypeError for a bad option.
 * @example
 * ```ts
 * import { mazeToText, mazeWindow } from '@retro/kafka-maze';
 *
 * const view = mazeWindow({ seed: 1, x: -500, y: 1e9, width: 80, height: 25 });
 * console.log(mazeToText(view));
 * ```
 */
export function mazeWindow(options: MazeWindowOptions = {}): Grid {
  const { seed, x, y, width, height, wallChance } = readWindow(options);
  const threshold = wallChance * UINT32_COUNT;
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
