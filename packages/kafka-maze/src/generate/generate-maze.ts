import {
  checkBoolean,
  checkFunction,
  checkInteger,
  checkNumber,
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
import { checkTileOptions, type Maze, makeMaze, pointAt } from '../grid.ts';
import { threeRules } from './algorithms/three-rules.ts';
import { braidDeadEnds } from './braid.ts';
import type { MazeAlgorithm } from './draft.ts';
import { joinEnds } from './join-ends.ts';
import { chooseEnds, type MazeMask, readMask } from './mask.ts';
import { openPockets } from './pockets.ts';
import { roomCell, tileDraft } from './tiles.ts';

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
 * @throws RangeError or TypeError for a bad option, and for a mask that parts the start and the exit,
 * or leaves under two rooms.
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
    algorithm = threeRules,
    wallChance = DEFAULT_WALL_CHANCE,
    pockets = false,
    solvable = true,
    braid = 0,
    wrap = false,
    mask,
  } = checkTileOptions(options);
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

  const draft = tileDraft(width, height, wrap, walls, wallChance, stream);
  const { columns, cells } = draft;
  draft.algorithm = algorithm;
  algorithm(draft);
  if (walls) for (let cell = 0; cell < cells.length; cell++) cells[cell] |= walls[cell];
  if (braid) braidDeadEnds(draft, braid);

  const [start, exit] = chooseEnds(draft);
  const mustJoin = solvable && draft.joinedBy !== draft.algorithm;
  if ((walls || mustJoin) && !joinEnds(draft, start, exit, solvable)) {
    throw new RangeError('mask must leave a way from the start to the exit: use connectMask');
  }
  if (mustJoin && !pockets) openPockets(draft);

  let exitCell = roomCell(width, columns, exit);
  if (!wrap && !walls) while ((exitCell + 1) % width) cells[++exitCell] = OPEN;
  return makeMaze(draft, pointAt(draft, roomCell(width, columns, start)), pointAt(draft, exitCell));
}
