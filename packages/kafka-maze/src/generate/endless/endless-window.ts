import { checkFunction, checkInteger, checkNumber, checkObject } from '@private/checks';
import type { Seed } from '@retro/rng';
import {
  DEFAULT_HEIGHT,
  DEFAULT_WALL_CHANCE,
  DEFAULT_WIDTH,
  DOWN,
  MAX_SIDE,
  OPEN,
  RIGHT,
  UINT32_COUNT,
  WALL,
} from '../../constants.ts';
import type { Grid } from '../../grid.ts';
import { createSets, findRoot } from '../algorithms/sets.ts';
import { threeRules } from '../algorithms/three-rules.ts';
import type { MazeAlgorithm } from '../draft.ts';
import { carvePatch, type Land } from './carve-patch.ts';
import { createNoise, cutPatches, type Noise, Purpose, REACH } from './patches.ts';

/** The options of {@link endlessWindow}. */
export interface EndlessWindowOptions {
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
  /** The chance that {@link threeRules} closes a door. Default 0.3. */
  readonly wallChance?: number;
  /** One of {@link MAZE_ALGORITHMS}, or your own. Default {@link threeRules}. */
  readonly algorithm?: MazeAlgorithm;
}

const NOT_CARVED = -1;

/**
 * Opens one door between each two pieces that touch, and more by the chances of their patches.
 * Only that lets a path stay near its ends, and it makes a loop wherever three pieces meet.
 */
function joinPatches(land: Land, chances: Float64Array, noise: Noise): void {
  const { left, top, columns, owners, ways, pieces } = land;
  const firstDoors = new Map<number, { room: number; side: number; rank: number }>();
  for (let room = 0; room < owners.length; room++) {
    const chance = chances[owners[room]];
    if (chance === NOT_CARVED) continue;
    for (let side = RIGHT; side <= DOWN; side++) {
      const next = room + (side === RIGHT ? 1 : columns);
      const nextChance = chances[owners[next]];
      if (owners[next] === owners[room] || nextChance === NOT_CARVED) continue;
      const [column, row] = [left + (room % columns), top + Math.floor(room / columns)];
      const rank = noise(column, row, Purpose.Door + side) >>> 0;
      if (rank < ((chance + nextChance) / 2) * UINT32_COUNT) ways[room] |= 1 << side;
      const [one, other] = [findRoot(pieces, room), findRoot(pieces, next)];
      const pair = Math.min(one, other) * owners.length + Math.max(one, other);
      const first = firstDoors.get(pair);
      if (!first || rank < first.rank) firstDoors.set(pair, { room, side, rank });
    }
  }
  for (const { room, side } of firstDoors.values()) ways[room] |= 1 << side;
}

/** `x` and `y` are the cell at the window's corner, counted from the land's. */
function draw({ columns, ways }: Land, x: number, y: number, width: number, height: number): Grid {
  const cells = new Uint8Array(width * height).fill(WALL);
  for (let row = 0; row < height; row++) {
    const isRoomRow = (y + row) & 1;
    const firstRoom = ((y + row - 1) >> 1) * columns;
    for (let column = 0; column < width; column++) {
      const isRoomColumn = (x + column) & 1;
      const doors = ways[firstRoom + ((x + column - 1) >> 1)];
      const isOpen = isRoomRow
        ? isRoomColumn || doors & (1 << RIGHT)
        : isRoomColumn && doors & (1 << DOWN);
      if (isOpen) cells[row * width + column] = OPEN;
    }
  }
  return { width, height, cells };
}

/**
 * Gives a rectangle of an endless maze that has no sealed pocket, built by any algorithm. Windows
 * agree where they overlap, and a far one costs no more than a near one. Any two open cells are
 * joined by a path that strays at most 64 cells outside the rectangle round them.
 *
 * @group Make a maze
 * @throws RangeError or TypeError for a bad option.
 * @example
 * ```ts
 * import { backtracker, endlessWindow, mazeToText } from '@retro/kafka-maze';
 *
 * const options = { seed: 1, x: -500, y: 1e9, width: 80, height: 25, algorithm: backtracker };
 * console.log(mazeToText(endlessWindow(options)));
 * ```
 */
export function endlessWindow(options: EndlessWindowOptions = {}): Grid {
  const {
    seed = 0,
    x = 0,
    y = 0,
    width = DEFAULT_WIDTH,
    height = DEFAULT_HEIGHT,
    algorithm = threeRules,
    wallChance = DEFAULT_WALL_CHANCE,
  } = checkObject('options', options);
  checkInteger('width', width, 1, MAX_SIDE);
  checkInteger('height', height, 1, MAX_SIDE);
  checkInteger('x', x, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER - (width - 1));
  checkInteger('y', y, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER - (height - 1));
  checkNumber('wallChance', wallChance, 0, 1);
  checkFunction('algorithm', algorithm);
  const noise = createNoise(seed);
  // Enough rooms to hold whole every patch that touches the window, and one more.
  const margin = 2 * REACH + 1;
  // Room n is at cell 2n + 1. The window needs the rooms on both sides of a door on its edge.
  const area = {
    left: Math.floor(x / 2) - 1 - margin,
    top: Math.floor(y / 2) - 1 - margin,
    columns: (width >> 1) + 3 + 2 * margin,
    rows: (height >> 1) + 3 + 2 * margin,
  };
  const { sites, owners } = cutPatches(area, noise);
  const ways = new Uint8Array(owners.length);
  const land: Land = { ...area, owners, ways, pieces: createSets(owners.length) };

  const touched = new Uint8Array(sites.length);
  for (let row = margin; row < area.rows - margin; row++) {
    for (let column = margin; column < area.columns - margin; column++) {
      touched[owners[row * area.columns + column]] = 1;
    }
  }
  const chances = Float64Array.from(sites, (site, index) =>
    touched[index] ? carvePatch(land, site, index, { algorithm, wallChance }) : NOT_CARVED,
  );
  joinPatches(land, chances, noise);
  const corner = 2 * (margin + 1);
  return draw(land, corner + (x & 1), corner + (y & 1), width, height);
}
