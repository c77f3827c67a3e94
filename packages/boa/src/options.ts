import { checkBoolean, checkInteger, checkObject } from '@private/checks';
import type { Seed } from '@retro/rng';
import type { Point } from './geometry.ts';

/** Original: the cells that a prey adds, one a tick. */
export const GROWTH_PER_PREY = 5;

/** Inferred: the article's 40 × 24 array includes the frame. */
export const ARENA = { width: 40, height: 24 } as const;

export const LONGEST_SIDE = 2048;
const LARGEST_AMOUNT = 1_000_000_000;
const FASTEST_RATE = 1000;

/** The numbers of one game. */
export interface BoaRules {
  /**
   * The length at the start.
   *
   * @defaultValue 3
   */
  readonly startLength: number;
  /**
   * How often a front end should call `stepBoa`, from 1 to 1,000.
   *
   * @defaultValue 8
   */
  readonly ticksPerSecond: number;
  /**
   * The ticks on the clock at the start, up to 1,000,000,000, or `false` for no clock.
   *
   * @defaultValue 500
   */
  readonly time: number | false;
  /**
   * The ticks that a prey adds to the clock, up to 1,000,000,000.
   *
   * @defaultValue 50
   */
  readonly preyTime: number;
  /**
   * The points for a prey, up to 1,000,000,000.
   *
   * @defaultValue 10
   */
  readonly preyScore: number;
  /**
   * How many quick turns `queueBoaTurn` remembers, from 1 to 1,000,000,000.
   *
   * @defaultValue 2
   */
  readonly queuedTurns: number;
  /**
   * `false` keeps prey out of a maze's dead ends, which the boa cannot leave, unless the maze has
   * nothing else.
   *
   * @defaultValue `true`
   */
  readonly preyInDeadEnds: boolean;
}

/** Any grid of walls. A maze from `@retro/kafka-maze` is one. */
export interface Walls {
  /** The number of columns, up to 2,048. */
  readonly width: number;
  /** The number of rows, up to 2,048. */
  readonly height: number;
  /** By rows: 1 for a wall, 0 for an open cell. */
  readonly cells: ArrayLike<number>;
}

/** What `createBoa` takes. */
export interface BoaOptions extends Partial<BoaRules> {
  /**
   * Decides where each prey appears.
   *
   * @defaultValue 0
   */
  readonly seed?: Seed;
  /**
   * The columns of the open arena, frame included: from `startLength + 3` to 2,048.
   *
   * @defaultValue 40
   */
  readonly width?: number;
  /**
   * The rows of the open arena, frame included: from 3 to 2,048.
   *
   * @defaultValue 24
   */
  readonly height?: number;
  /**
   * Replaces the open arena, and its `width` and `height`. All that is outside it is wall.
   *
   * @defaultValue none
   */
  readonly walls?: Walls;
  /**
   * Where the head starts, facing right.
   *
   * @defaultValue as near the centre as there is room, and not facing into a dead end
   */
  readonly start?: Point;
  /**
   * The best score so far.
   *
   * @defaultValue 0
   */
  readonly record?: number;
}

/** The defaults are all ours: the article gives none. */
export function resolveRules(options: BoaOptions): BoaRules {
  const {
    startLength = 3,
    ticksPerSecond = 8,
    time = 500,
    preyTime = 50,
    preyScore = 10,
    queuedTurns = 2,
    preyInDeadEnds = true,
  } = checkObject('options', options);
  return {
    startLength: checkInteger('startLength', startLength, 1, LONGEST_SIDE - 1),
    ticksPerSecond: checkInteger('ticksPerSecond', ticksPerSecond, 1, FASTEST_RATE),
    time: time === false ? false : checkInteger('time', time, 1, LARGEST_AMOUNT),
    preyTime: checkInteger('preyTime', preyTime, 0, LARGEST_AMOUNT),
    preyScore: checkInteger('preyScore', preyScore, 0, LARGEST_AMOUNT),
    queuedTurns: checkInteger('queuedTurns', queuedTurns, 1, LARGEST_AMOUNT),
    preyInDeadEnds: checkBoolean('preyInDeadEnds', preyInDeadEnds),
  };
}
