import { type DecodeReason, Refusal } from '@private/bytes';
import { MAX_SIDE } from '../constants.ts';
import type { Grid, Maze, Point } from '../grid.ts';

/** Why a text or a picture could not be read as a maze. */
export type MazeFailureReason = DecodeReason;

/** A grid that was read, with the ends that its drawing shows. `placeEnds` gives it others. */
export interface DrawnMaze extends Grid {
  readonly start?: Point;
  readonly exit?: Point;
}

/** A maze that was read, or the reason why not, with a message that says where. */
export type MazeResult<T = Maze> =
  | { readonly ok: true; readonly maze: T }
  | {
      readonly ok: false;
      readonly reason: MazeFailureReason;
      readonly message: string;
      readonly maze?: undefined;
    };

export function checkSides(width: number, height: number): void {
  if (width <= MAX_SIDE && height <= MAX_SIDE) return;
  throw new Refusal('too-large', `a maze is at most ${MAX_SIDE} cells wide and high`);
}
