import { checkFunction, checkObject, throwBadArgument } from '@private/checks';
import { MAX_AREA } from '../constants.ts';
import { threeRules } from '../generate/algorithms/three-rules.ts';
import type { Draft, MazeDraft } from '../generate/draft.ts';
import { generateMaze, type MazeOptions } from '../generate/generate-maze.ts';
import type { Grid, Maze } from '../grid.ts';
import { record, type StopRecording } from './recorder.ts';
import type { MazeStep } from './step-log.ts';

/** How a maze was built. */
export interface MazeTrace {
  /** The cells before the first step. */
  readonly first: Grid;
  /** Those of type `'open'` and `'close'` turn `first` into `maze`. They can be read many times. */
  readonly steps: Iterable<MazeStep> & { readonly length: number };
  /** What `generateMaze` gives for the same options. */
  readonly maze: Maze;
}

/**
 * Makes a maze as {@link generateMaze} does, and gives every step of the work, for animations and
 * lessons.
 *
 * @group Show every step
 * @throws RangeError or TypeError for a bad option, and past 4,194,304 cells or 33,554,432 steps.
 * @example
 * ```ts
 * import { mazeToText, prim, traceMaze } from '@retro/kafka-maze';
 *
 * const { first, steps } = traceMaze({ width: 7, height: 5, seed: 1, algorithm: prim });
 * const cells = first.cells.slice();
 * for (const { type, x, y } of steps) {
 *   if (type !== 'open' && type !== 'close') continue;
 *   cells[y * first.width + x] = type === 'open' ? 0 : 1;
 *   console.log(mazeToText({ ...first, cells }));
 * }
 * ```
 */
export function traceMaze(options: MazeOptions = {}): MazeTrace {
  const { algorithm = threeRules } = checkObject('options', options);
  checkFunction('algorithm', algorithm);
  let stop!: StopRecording;
  // The hooks stay on the draft, so they also see the doors that `braid` and `solvable` open.
  const recorded = (given: MazeDraft): void => {
    const draft = given as Draft;
    const area = draft.cells.length;
    if (area > MAX_AREA)
      throwBadArgument(RangeError, 'width × height', `at most ${MAX_AREA} to trace`, area);
    stop = record(draft);
    draft.algorithm = algorithm;
    algorithm(draft);
    draft.tracer?.sync();
  };
  const maze = generateMaze({ ...options, algorithm: recorded });
  return { ...stop(), maze };
}
