import type { MazeAlgorithmName } from '../generate/algorithms/all.ts';

/** The numbers of one game. */
export interface KafkaRules {
  /**
   * The columns of each maze, border included, from 15 to 255.
   *
   * @defaultValue 39
   */
  readonly width: number;
  /**
   * The rows of each maze, border included, from 5 to 255.
   *
   * @defaultValue 23
   */
  readonly height: number;
  /**
   * The chance of a wall, by the third rule of the maze.
   *
   * @defaultValue 0.3
   */
  readonly wallChance: number;
  /**
   * The leftmost column in which an enemy may start. From it on, there must be a room for each
   * enemy and teleporter.
   *
   * @defaultValue 8
   */
  readonly enemyColumn: number;
  /**
   * The points for each new column, from 0 to 1,000.
   *
   * @defaultValue set by the verdict: 1 with no answers
   */
  readonly columnPoints: number;
  /**
   * The points for an exit, from 0 to 1,000.
   *
   * @defaultValue set by the verdict: 100 with no answers
   */
  readonly exitPoints: number;
  /**
   * What renouncing costs, beside the maze's column points, from 0 to 1,000.
   *
   * @defaultValue set by the verdict: 50 with no answers
   */
  readonly renounceCost: number;
  /**
   * What destroying divides the score by, rounding down, from 1 to 1,000.
   *
   * @defaultValue 2
   */
  readonly destroyDivisor: number;
  /**
   * The enemies in each maze, from 0 to 100. A game's `rules` has it only if it was given.
   *
   * @defaultValue 15
   */
  readonly enemyCount?: number;
  /**
   * What makes each maze. A game's `rules` has it only if it was given.
   *
   * @defaultValue `'threeRules'`
   */
  readonly algorithm?: MazeAlgorithmName;
}
