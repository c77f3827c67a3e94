import { checkInteger, checkNumber, checkOneOf } from '@private/checks';
import type { Seed } from '@retro/rng';
import { DEFAULT_HEIGHT, DEFAULT_WALL_CHANCE, DEFAULT_WIDTH, MIN_SIDE } from '../constants.ts';
import { MAZE_ALGORITHMS, type MazeAlgorithmName } from '../generate/algorithms/all.ts';
import type { MazeAlgorithm } from '../generate/draft.ts';
import { generateMaze } from '../generate/generate-maze.ts';
import type { KafkaRules } from './rules.ts';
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
export const LONGEST_SIDE = 255;
export const HIGHEST_GOAL = 1_000_000_000;
/** The solver's cost grows as the square of this. */
export const MOST_ENEMIES = 100;
const FIRST_COLUMN_AFTER_START = 2;

/** What `createKafka` takes. A number given here overrules the verdict. */
export interface KafkaOptions extends Partial<Omit<KafkaRules, 'algorithm'>> {
  /**
   * The score that frees the player, from 1 to 1,000,000,000.
   *
   * @defaultValue 1,000
   */
  readonly goal?: number;
  /**
   * One of `MAZE_ALGORITHMS`, or its name. A game is plain data, so it cannot hold a function of
   * yours.
   *
   * @defaultValue `'threeRules'`
   */
  readonly algorithm?: MazeAlgorithmName | MazeAlgorithm;
  /**
   * With the answers, decides every maze.
   *
   * @defaultValue 0
   */
  readonly seed?: Seed;
  /**
   * The index of the choice made for each of `KAFKA_QUESTIONS`, or for the first few.
   *
   * @defaultValue none
   */
  readonly answers?: readonly number[];
}

/** The odd numbers from `first`, inside a border of that side. */
function countOdd(first: number, side: number): number {
  return ((side - 1) >> 1) - (first >> 1);
}

/** Only cells with both coordinates odd are open whatever the seed, so only they are counted. */
function checkRoom({ width, height, enemyColumn, enemyCount = ENEMY_COUNT }: KafkaRules): void {
  const rooms = countOdd(enemyColumn, width) * countOdd(1, height);
  const needed = enemyCount + TELEPORTER_COUNT;
  if (rooms >= needed) return;
  throw new RangeError(
    `width, height and enemyColumn must leave ${needed} odd-odd cells for the enemies and teleporters, got ${rooms} from ${width}, ${height} and ${enemyColumn}`,
  );
}

/** A function of the other build, ESM or CJS, is not ours, but has its name and makes its mazes. */
function isAlgorithm(name: MazeAlgorithmName, given: MazeAlgorithm): boolean {
  if (given === MAZE_ALGORITHMS[name]) return true;
  const sample = (algorithm: MazeAlgorithm): string => generateMaze({ algorithm }).cells.join('');
  return given.name === name && sample(given) === sample(MAZE_ALGORITHMS[name]);
}

function nameAlgorithm(algorithm: MazeAlgorithmName | MazeAlgorithm): MazeAlgorithmName {
  const names = Object.keys(MAZE_ALGORITHMS) as MazeAlgorithmName[];
  const name =
    typeof algorithm === 'function' && names.find((each) => isAlgorithm(each, algorithm));
  return checkOneOf('algorithm', name || algorithm, names);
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
    enemyCount,
    algorithm,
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
    ...(enemyCount !== undefined && {
      enemyCount: checkInteger('enemyCount', enemyCount, 0, MOST_ENEMIES),
    }),
    ...(algorithm !== undefined && { algorithm: nameAlgorithm(algorithm) }),
  };
  checkRoom(rules);
  return rules;
}
