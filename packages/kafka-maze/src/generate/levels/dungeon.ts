import { checkInteger, checkNumber, throwBadArgument } from '@private/checks';
import { createRng, openStream, type Seed } from '@retro/rng';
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
import {
  checkTileOptions,
  type Grid,
  type Maze,
  makeMaze,
  type Point,
  pointAt,
  type Rect,
} from '../../grid.ts';
import { backtracker } from '../algorithms/backtracker.ts';
import { createSets, merge } from '../algorithms/sets.ts';
import type { MazeAlgorithm } from '../draft.ts';
import { generateMaze } from '../generate-maze.ts';
import { fraction } from '../table.ts';
import { digTunnels, latticeRule } from './connect-regions.ts';
import { doorPlaces, scatterRooms, stampRoom } from './dungeon-rooms.ts';

/** A maze with rooms in it. */
export interface Dungeon extends Maze {
  /** The floor of each room, without its walls, in reading order. */
  readonly rooms: readonly Rect[];
  /** Every open cell in the walls of the rooms, in reading order. */
  readonly doors: readonly Point[];
}

/** The options of {@link generateDungeon}. */
export interface DungeonOptions {
  /** In cells, border included, from 5 to 4,096. Default: 39. */
  readonly width?: number;
  /** In cells, border included, from 5 to 4,096. Default: 23. */
  readonly height?: number;
  /** The same seed and options give the same dungeon, in every release. Default: 0. */
  readonly seed?: Seed;
  /** What carves the corridors. Default: {@link backtracker}. */
  readonly algorithm?: MazeAlgorithm;
  /** The shortest side of a room: odd, from 3 to 255. Default: 3. */
  readonly minRoomSize?: number;
  /** The longest side of a room: odd, up to 255. Default: 9, or `minRoomSize` if that is more. */
  readonly maxRoomSize?: number;
  /** The share of the level to fill with rooms, as far as they fit. Default: 0.45. */
  readonly roomShare?: number;
  /** The chance of a door wherever one could be but is not needed, which makes loops. Default: 0.03. */
  readonly extraDoors?: number;
  /** The chance that a dead end is kept: 0 leaves none, and 1 the whole maze. Default: 0.1. */
  readonly deadEnds?: number;
}

const MIN_ROOM_SIZE = 3;
const MAX_ROOM_SIZE = 255;
const USUAL_MAX_ROOM_SIZE = 9;
/** Doors are drawn from the next few, so that a large level is worked on in the cache. */
const DOORS_AT_HAND = 2048;

function checkRoomSize(name: string, size: number, least: number): void {
  if (checkInteger(name, size, least, MAX_ROOM_SIZE) % 2 === 0) {
    throwBadArgument(RangeError, name, 'odd', size);
  }
}

/** Opens, in a random order, each door that joins two parts, and a few more. Gives their cells. */
function openDoors(grid: Grid, places: Int32Array, extra: number, random: () => number): number[] {
  const { width, cells } = grid;
  const { labels, sizes } = findRegions(grid);
  const sets = createSets(sizes.length);
  let parts = sizes.length;
  const doors: number[] = [];
  for (let left = places.length; left > 0; left--) {
    const choices = Math.min(left, DOORS_AT_HAND);
    const pick = left - choices + ((random() * choices) | 0);
    const door = places[pick];
    places[pick] = places[left - 1];
    const across = (door % width) % 2 === 0 ? 1 : width;
    const [one, other] = [labels[door - across], labels[door + across]];
    if (merge(sets, one, other)) parts--;
    else {
      const along = 2 * (width + 1 - across);
      const isCrowded = cells[door - along] === OPEN || cells[door + along] === OPEN;
      if (random() >= extra || isCrowded || cells[door] === OPEN) continue;
    }
    cells[door] = OPEN;
    doors.push(door);
  }
  // An algorithm may have sealed pockets that touch no room.
  if (parts > 1) digTunnels(grid, latticeRule(grid));
  return doors;
}

/** Fills dead ends back to where they branch off. */
function trimDeadEnds({ width, height, cells }: Grid, keep: number, random: () => number): void {
  const isDeadEnd = (cell: number): boolean =>
    cells[cell - 1] + cells[cell + 1] + cells[cell - width] + cells[cell + width] === 3 * WALL;
  for (let y = 1; y < height - 1; y += 2) {
    for (let tip = y * width + 1; tip < (y + 1) * width - 1; tip += 2) {
      if (cells[tip] !== OPEN || !isDeadEnd(tip) || random() < keep) continue;
      for (let cell = tip; isDeadEnd(cell); ) {
        cells[cell] = WALL;
        if (cells[cell - 1] === OPEN) cell--;
        else if (cells[cell + 1] === OPEN) cell++;
        else cell += cells[cell - width] === OPEN ? -width : width;
      }
    }
  }
}

/**
 * Makes a level of rooms joined by maze corridors. It is always one region inside a solid border.
 * Its start and its exit are the centres of two rooms far apart, or two far cells if it has one room.
 *
 * @group Build levels
 * @throws RangeError or TypeError for a bad option.
 * @example
 * ```ts
 * import { generateDungeon, mazeToText } from '@retro/kafka-maze';
 *
 * const dungeon = generateDungeon({ width: 61, height: 25, seed: 1, deadEnds: 0 });
 * console.log(mazeToText(dungeon));
 * console.log(dungeon.rooms.length, 'rooms and', dungeon.doors.length, 'doors');
 * ```
 */
export function generateDungeon(options: DungeonOptions = {}): Dungeon {
  const {
    width = DEFAULT_WIDTH,
    height = DEFAULT_HEIGHT,
    seed = 0,
    algorithm = backtracker,
    minRoomSize = MIN_ROOM_SIZE,
    roomShare = 0.45,
    extraDoors = 0.03,
    deadEnds = 0.1,
  } = checkTileOptions(options);
  checkInteger('width', width, MIN_SIDE, MAX_LEVEL_SIDE);
  checkInteger('height', height, MIN_SIDE, MAX_LEVEL_SIDE);
  checkRoomSize('minRoomSize', minRoomSize, MIN_ROOM_SIZE);
  const { maxRoomSize = Math.max(minRoomSize, USUAL_MAX_ROOM_SIZE) } = options;
  checkRoomSize('maxRoomSize', maxRoomSize, minRoomSize);
  checkNumber('roomShare', roomShare, 0, 1);
  checkNumber('extraDoors', extraDoors, 0, 1);
  checkNumber('deadEnds', deadEnds, 0, 1);
  const stream = openStream(createRng(seed, 'kafka-maze dungeon'));
  const random = (): number => fraction(stream);

  const grid = generateMaze({ width, height, seed, algorithm, solvable: false });
  const { cells, exit: gap } = grid;
  cells.fill(WALL, gap.y * width + ((width - 1) & ~1), (gap.y + 1) * width);
  const rooms = scatterRooms(grid, { minRoomSize, maxRoomSize, roomShare }, random);
  for (const room of rooms) stampRoom(grid, room);
  const opened = openDoors(grid, doorPlaces(grid, rooms), extraDoors, random);
  trimDeadEnds(grid, deadEnds, random);

  const centres = rooms.map(
    (room) => (room.y + (room.height >> 1)) * width + room.x + (room.width >> 1),
  );
  const [start, exit] = farthestPair(grid, centres[0], rooms.length > 1 ? centres : undefined);
  const doors = Int32Array.from(opened.filter((door) => cells[door] === OPEN)).sort();
  return {
    ...makeMaze(grid, pointAt(grid, start), pointAt(grid, exit)),
    rooms,
    doors: Array.from(doors, (door) => pointAt(grid, door)),
  };
}
