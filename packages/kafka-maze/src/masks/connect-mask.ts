import { checkInteger, checkObject, checkOneOf } from '@private/checks';
import { findRegions, largestOf } from '../analyse/regions.ts';
import { MAX_LEVEL_SIDE, MIN_SIDE, OPEN, WALL } from '../constants.ts';
import { digTunnels, latticeRule } from '../generate/levels/connect-regions.ts';
import { type MazeMask, readMask } from '../generate/mask.ts';
import type { Grid } from '../grid.ts';

/** A mask with its size, ready to be spread into the options of {@link generateMaze}. */
export interface MazeShape {
  readonly width: number;
  readonly height: number;
  /** By rows: 1 for each cell that stays a wall. */
  readonly mask: Uint8Array;
}

/** The options of {@link connectMask}. */
export interface ConnectMaskOptions {
  /** Of the maze, in cells, from 5 to 4,096. */
  readonly width: number;
  /** Of the maze, in cells, from 5 to 4,096. */
  readonly height: number;
  /** As for {@link generateMaze}. */
  readonly mask: MazeMask;
  /** Whether to bridge the parts, or to keep the largest alone. Default: `'join'`. */
  readonly parts?: 'join' | 'largest';
}

/** The maze in which every room and door that a mask allows is open. */
function openAllDoors(width: number, height: number, mask: Uint8Array): Grid {
  const grid = { width, height, cells: new Uint8Array(mask.length).fill(WALL) };
  const isRoomOrDoor = latticeRule(grid);
  for (let y = 1, cell = width; y < height - 1; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (mask[cell] || !isRoomOrDoor(x, y)) continue;
      const toRoom = x % 2 === 0 ? 1 : y % 2 === 0 ? width : 0;
      grid.cells[cell] = mask[cell - toRoom] | mask[cell + toRoom];
    }
  }
  return grid;
}

/**
 * Makes one piece of a mask whose free rooms lie in several, as {@link generateMaze} needs. It joins
 * them by the shortest bridges, one corridor wide, or keeps the largest.
 *
 * @group Shape a maze
 * @throws RangeError or TypeError for a bad option, and for a mask that leaves under two rooms.
 * @example
 * ```ts
 * import { connectMask, generateMaze, mazeToText, prim } from '@retro/kafka-maze';
 *
 * const islands = (x: number) => x > 12 && x < 26;
 * const shape = connectMask({ width: 39, height: 11, mask: islands, parts: 'join' });
 * console.log(mazeToText(generateMaze({ ...shape, seed: 1, algorithm: prim })));
 * ```
 */
export function connectMask(options: ConnectMaskOptions): MazeShape {
  const { width, height, mask: given, parts = 'join' } = checkObject('options', options);
  checkInteger('width', width, MIN_SIDE, MAX_LEVEL_SIDE);
  checkInteger('height', height, MIN_SIDE, MAX_LEVEL_SIDE);
  checkOneOf('parts', parts, ['join', 'largest']);
  const mask = readMask(given, width, height);
  const grid = openAllDoors(width, height, mask);
  if (parts === 'join') digTunnels(grid, latticeRule(grid));
  const { labels, sizes } = findRegions(grid);
  const kept = largestOf(sizes);
  if (!(sizes[kept] > 1)) {
    throw new RangeError('mask must leave two rooms free, which are cells whose x and y are odd');
  }
  for (let cell = 0; cell < mask.length; cell++) {
    const isPillar = ((cell % width) | (cell / width)) % 2 === 0;
    if (!isPillar) mask[cell] = labels[cell] === kept ? OPEN : WALL;
  }
  return { width, height, mask };
}
