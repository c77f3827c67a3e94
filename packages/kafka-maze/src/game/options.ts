import { checkInteger, checkNumber } from '@private/checks';
import type { Seed } from '@retro/rng';
import { DEFAULT_HEIGHT, DEFAULT_WALL_CHANCE, DEFAULT_WIDTH, MIN_SIDE } from '../constants.ts';
import { type KafkaVerdict, POINTS_BY_VERDICT } from './verdicts.ts';

// Original.
export const GOAL = 1000;
export const ENEMY_COUNT = 15;
export const TELEPORTER_COUNT = 6;

// Ours.
const DEFAULT_ENEMY_COLUMN = 8;
const DEFAULT_DESTROY_DIVISOR = 2;

/** Even a maze that is one bare corridor then has rooms for the start and each teleporter. */
const LEAST_WIDTH = 2 * (TELEPORTER_COUNT + 1) + 1;
const LONGEST_SIDE = 255;
const FIRST_COLUMN_AFTER_START = 2;

/** The numbers of one game. */
export interface KafkaRules {
  /** The columns of each maze, border included. The default is 39. */
  readonly width: number;
  /** The rows of each maze, border included. The default is 23. */
  readonly height: number;
  /** The chance of a wall, by the third rule of the maze. The default is 0.3. */
  readonly wallChance: number;
  /** The leftmost column in which an enemy may start. The default is 8. */
  readonly enemyColumn: number;
  /** The points for each new column. The verdict sets the default: 1 with no answers. */
  readonly columnPoints: number;
  /** The points for an exit. The verdict sets the default: 100 with no answers. */
  readonly exitPoints: number;
  /** What renouncing costs, beside the maze's column points. Likewise: 50 with no answers. */
  readonly renounceCost: number;
  /** What destroying divides the score by, rounding down. The default is 2. */
  readonly destroyDivisor: number;
}

/** What `createKafka` takes. A number given here overrules the verdict. */
export interface KafkaOptions extends Partial<KafkaRules> {
  /** With the answers, decides every maze. The default is 0. */
  readonly seed?: Seed;
  /** The index of the choice made for each of `KAFKA_QUESTIONS`, or for the first few. */
  readonly answers?: readonly number[];
}

/** The odd numbers from `first`, inside a border of that side. */
function countOdd(first: number, side: number): number {
  return ((side - 1) >> 1) - (first >> 1);
}

/** Only cells with both coordinates odd are open whatever the seed, so only they are counted. */
function checkRoom({ width, height, enemyColumn }: KafkaRules): void {
  const rooms = countOdd(enemyColumn, width) * countOdd(1, height);
  const needed = ENEMY_COUNT + TELEPORTER_COUNT;
  if (rooms >= needed) return;
  throw new RangeError(
    `width, height and enemyColumn must leave ${needed} odd-odd cells for the enemies and teleporters, got ${rooms} from ${width}, ${height} and ${enemyColumn}`,
  );
}

export function resolveRules(options: KafkaOptions, verdict: KafkaVerdict): KafkaRules {
  const points = POINTS_BY_VERDICT[verdict];
  const {
    width = DEFAULT_WIDTH,
    height = DEFAULT_HEIGHT,
    wallChance = DEFAULT_WALL_CHANCE,
    enemyColumn = DEFAULT_ENEMY_COLUMN,
    columnPoints = points.columnPoints,
    exitPoints = points.exitPoints,
    renounceCost = points.renounceCost,
    destroyDivisor = DEFAULT_DESTROY_DIVISOR,
  } = options;
  const rules = {
    width: checkInteger('width', width, LEAST_WIDTH, LONGEST_SIDE),
    height: checkInteger('height', height, MIN_SIDE, LONGEST_SIDE),
    wallChance: checkNumber('wallChance', wallChance, 0, 1),
    enemyColumn: checkInteger('enemyColumn', enemyColumn, FIRST_COLUMN_AFTER_START, width - 1),
    columnPoints: checkInteger('columnPoints', columnPoints, 0, GOAL),
    exitPoints: checkInteger('exitPoints', exitPoints, 0, GOAL),
    renounceCost: checkInteger('renounceCost', renounceCost, 0, GOAL),
    destroyDivisor: checkInteger('destroyDivisor', destroyDivisor, 1, GOAL),
  };
  checkRoom(rules);
  return rules;
}
