import {
  checkBoolean,
  checkFunction,
  checkInteger,
  checkNumber,
  checkObject,
  throwBadArgument,
} from '@private/checks';
import { createRng, openStream, type Seed } from '@retro/rng';
import {
  DEFAULT_HEIGHT,
  DEFAULT_WALL_CHANCE,
  DEFAULT_WIDTH,
  MAX_SIDE,
  MIN_SIDE,
  OPEN,
} from '../constants.ts';
import { type Maze, makeMaze, pointAt } from '../grid.ts';
import { openPockets } from './algorithms/kruskal.ts';
import { drawDoors } from './algorithms/three-rules.ts';
import { braidDeadEnds } from './braid.ts';
import { createDraft, type MazeAlgorithm, roomCell } from './draft.ts';
import { joinEnds } from './join-ends.ts';
import { type MazeMask, nearestRoom, readMask } from './mask.ts';

/** The options of {@link generateMaze}. */
export interface MazeOptions {
  /** In cells, border included, from 5 to 8,192. An even width doubles the right border. Default 39. */
  readonly width?: number;
  /** In cells, border included, from 5 to 8,192. An even height doubles the bottom border. Default 23. */
  readonly height?: number;
  /** The same seed and options give the same maze, in every release. Default 0. */
  readonly seed?: Seed;
  /** One of {@link MAZE_ALGORITHMS}, or your own. Default {@link threeRules}. */
  readonly algorithm?: MazeAlgorithm;
  /** The chance that {@link threeRules} closes a door; the other algorithms ignore it. Default 0.3. */
  readonly wallChance?: number;
  /** Joins only the start and the exit, and leaves other rooms sealed, as Kafka does. Default `false`. */
  readonly pockets?: boolean;
  /** `false` opens no door to join anything, so the exit may be out of reach. Default `true`. */
  readonly solvable?: boolean;
  /** The chance of opening each dead end, which makes loops. Default 0. */
  readonly braid?: number;
  /** Joins left to right as a cylinder, with the exit half-way round. The width must be even. Default `false`. */
  readonly wrap?: boolean;
  /** Cells to keep as walls. The start and the exit are then the leftmost and rightmost free rooms. Default: none. */
  readonly mask?: MazeMask;
}

/**
 * Makes a maze, with its start on the left and its exit through the right border. Every room that
 * a mask does not cut off can be reached.
 *
 * @group Make a maze
 * @throws RangeError or TypeError for a bad option, and for a mask that parts the start and exit.
 * @example
 * ```ts
 * import { generateMaze, wilson } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ width: 39, height: 23, seed: 1 });
 * const isWall = maze.cells[2 * maze.width + 3] === 1; // the cell at x = 3, y = 2
 * const perfect = generateMaze({ width: 101, height: 101, seed: 'monday', algorithm: wilson });
 * ```
 */
export function generateMaze(options: MazeOptions = {}): Maze {
  const {
    width = DEFAULT_WIDTH,
    height = DEFAULT_HEIGHT,
    seed = 0,
    algorithm = drawDoors,
    wallChance = DEFAULT_WALL_CHANCE,
    pockets = false,
    solvable = true,
    braid = 0,
    wrap = false,
    mask,
  } = checkObject('options', options);
  checkInteger('width', width, MIN_SIDE, MAX_SIDE);
  checkInteger('height', height, MIN_SIDE, MAX_SIDE);
  checkFunction('algorithm', algorithm);
  checkNumber('wallChance', wallChance, 0, 1);
  checkNumber('braid', braid, 0, 1);
  checkBoolean('pockets', pockets);
  checkBoolean('solvable', solvable);
  if (checkBoolean('wrap', wrap) && width % 2)
    throwBadArgument(RangeError, 'width', 'even to wrap', width);
  const stream = openStream(createRng(seed, 'kafka-maze'));
  const walls = mask === undefined ? mask : readMask(mask, width, height);

  const draft = createDraft(width, height, wrap, walls, wallChance, stream);
  const { columns, cells } = draft;
  draft.algorithm = algorithm;
  algorithm(draft);
  if (walls) for (let cell = 0; cell < cells.length; cell++) cells[cell] |= walls[cell];
  if (braid) braidDeadEnds(draft, braid);

  const middleRow = (height - 2) >> 2;
  const start = nearestRoom(draft, 0, middleRow);
  const exitColumn = wrap ? (start % columns) + (columns >> 1) : columns - 1;
  const exit = nearestRoom(draft, exitColumn, middleRow);
  const inDoubt = walls || (solvable && draft.joinedBy !== algorithm);
  if (start === exit || (inDoubt && !joinEnds(draft, start, exit, solvable))) {
    throw new RangeError('mask must leave a way from the start to the exit: use connectMask');
  }
  if (solvable && !pockets && draft.joinedBy !== algorithm) openPockets(draft);

  let exitCell = roomCell(width, columns, exit);
  if (!wrap && !walls) while ((exitCell + 1) % width) cells[++exitCell] = OPEN;
  return makeMaze(draft, pointAt(draft, roomCell(width, columns, start)), pointAt(draft, exitCell));
}
