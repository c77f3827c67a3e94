import type { MazeAlgorithmName } from '../generate/algorithms/all.ts';

/** The numbers of one game. */
export interface KafkaRules {
  /**
   * The columns of each maze, border included.
   *
   * @defaultValue 39
   */
  readonly width: number;
  /**
   * The rows of each maze, border included.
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
   * The leftmost column in which an enemy may start.
   *
   * @defaultValue 8
   */
  readonly enemyColumn: number;
  /**
   * The points for each new column.
   *
   * @defaultValue set by the verdict: 1 with no answers
   */
  readonly columnPoints: number;
  /**
   * The points for an exit.
   *
   * @defaultValue set by the verdict: 100 with no answers
   */
  readonly exitPoints: number;
  /**
   * What renouncing costs, beside the maze's column points.
   *
   * @defaultValue set by the verdict: 50 with no answers
   */
  readonly renounceCost: number;
  /**
   * What destroying divides the score by, rounding down.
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
