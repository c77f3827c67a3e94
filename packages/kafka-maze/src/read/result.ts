import { MAX_SIDE } from '../constants.ts';
import type { Maze } from '../grid.ts';

/** Why a text or a picture could not be read as a maze. */
export type MazeFailureReason = 'wrong-format' | 'newer-version' | 'too-large' | 'damaged';

/** A maze that was read, or the reason why not, with a message that says where. */
export type MazeResult =
  | { readonly ok: true; readonly maze: Maze }
  | {
      readonly ok: false;
      readonly reason: MazeFailureReason;
      readonly message: string;
      readonly maze?: undefined;
    };

export function failure(reason: MazeFailureReason, message: string): MazeResult {
  return { ok: false, reason, message };
}

export function tooLarge(): MazeResult {
  return failure('too-large', `a maze is at most ${MAX_SIDE} cells wide and high`);
}
