import { checkInteger, checkNumber } from '@private/checks';
import { createRng, openStream, type RandomStream, type Seed } from '@retro/rng';
import { farthestPair } from '../../analyse/farthest.ts';
import { findRegions } from '../../analyse/regions.ts';
import {
  DEFAULT_HEIGHT,
  DEFAULT_WIDTH,
  MAX_LEVEL_SIDE,
  MIN_SIDE,
  OPEN,
  WALL,
} from '../../constants.ts';
import { checkTileOptions, type Grid, type Maze, makeMaze, pointAt } from '../../grid.ts';
import { digTunnels, insideRule } from './connect-regions.ts';

/** The options of {@link generateCave}. */
export interface CaveOptions {
  /** In cells, border included, from 5 to 4,096. Default: 39. */
  readonly width?: number;
  /** In cells, border included, from 5 to 4,096. Default: 23. */
  readonly height?: number;
  /** The same seed and options give the same cave, in every release. Default: 0. */
  readonly seed?: Seed;
  /** The chance that a cell begins as a wall: 0.4 gives one hall, 0.55 small chambers. Default: 0.48. */
  readonly wallChance?: number;
  /** Rounds of smoothing, from 0 to 20. Default: 4. */
  readonly smoothing?: number;
}

const MAX_SMOOTHING = 20;
/** Of the nine cells of a square, how many walls make its centre a wall. */
const MAJORITY = 5;
/** A hollow of fewer cells is filled, as it is not worth a tunnel. */
const LEAST_CHAMBER = 6;
const BYTE_VALUES = 256;

function scatter({ width, height, cells }: Grid, chance: number, stream: RandomStream): void {
  const threshold = Math.round(chance * BYTE_VALUES);
  for (let y = 1, used = 0, bits = 0; y < height - 1; y++) {
    for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++) {
      bits = used++ & 3 ? bits >>> 8 : stream.next();
      cells[cell] = +((bits & 0xff) < threshold);
    }
  }
}

function smooth({ width, height, cells }: Grid, before: Uint8Array): void {
  before.set(cells);
  for (let row = width; row < (height - 1) * width; row += width) {
    // The walls in three columns of three cells, which slide along the row.
    let left = 3 * WALL;
    let middle = before[row + 1 - width] + before[row + 1] + before[row + 1 + width];
    for (let cell = row + 1; cell < row + width - 1; cell++) {
      const right = before[cell + 1 - width] + before[cell + 1] + before[cell + 1 + width];
      cells[cell] = +(left + middle + right >= MAJORITY);
      left = middle;
      middle = right;
    }
  }
}

/** Fills the small hollows. If nothing is left, it digs one chamber of 3 × 3 in the centre. */
function keepChambers(grid: Grid): void {
  const { width, height, cells } = grid;
  const { labels, sizes } = findRegions(grid);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === OPEN && sizes[labels[cell]] < LEAST_CHAMBER) cells[cell] = WALL;
  }
  if (cells.includes(OPEN)) return;
  const centre = (height >> 1) * width + (width >> 1);
  for (const row of [centre - width, centre, centre + width]) cells.fill(OPEN, row - 1, row + 2);
}

/**
 * Makes a cave by a cellular automaton, with tunnels between its chambers. It is always one region
 * inside a solid border, with its start and its exit far apart.
 *
 * @group Build levels
 * @throws RangeError or TypeError for a bad option.
 * @example
 * ```ts
 * import { generateCave, mazeToText } from '@retro/kafka-maze';
 *
 * console.log(mazeToText(generateCave({ width: 60, height: 24, seed: 1 })));
 * ```
 */
export function generateCave(options: CaveOptions = {}): Maze {
  const {
    width = DEFAULT_WIDTH,
    height = DEFAULT_HEIGHT,
    seed = 0,
    wallChance = 0.48,
    smoothing = 4,
  } = checkTileOptions(options);
  checkInteger('width', width, MIN_SIDE, MAX_LEVEL_SIDE);
  checkInteger('height', height, MIN_SIDE, MAX_LEVEL_SIDE);
  checkNumber('wallChance', wallChance, 0, 1);
  checkInteger('smoothing', smoothing, 0, MAX_SMOOTHING);
  const stream = openStream(createRng(seed, 'kafka-maze cave'));

  const grid = { width, height, cells: new Uint8Array(width * height).fill(WALL) };
  scatter(grid, wallChance, stream);
  const before = new Uint8Array(width * height);
  for (let round = 0; round < smoothing; round++) smooth(grid, before);
  keepChambers(grid);
  digTunnels(grid, insideRule(grid));
  const [start, exit] = farthestPair(grid, grid.cells.indexOf(OPEN));
  return makeMaze(grid, pointAt(grid, start), pointAt(grid, exit));
}
