import { checkFunction } from '@private/checks';
import type { Draft, MazeAlgorithm, MazeDraft } from '../draft.ts';

/** Starts an algorithm. It is for the `algorithm` option: users have no draft to give it. */
export function begin(given: MazeDraft): Draft {
  const draft = given as Draft;
  checkFunction('draft.open', draft?.open);
  draft.tracer?.sync();
  return draft;
}

export function refuseLayout({ algorithm, layout }: Draft, name = algorithm?.name): never {
  throw new RangeError(
    `${name || 'the algorithm'} needs one floor of square rooms in rows, got ${layout}`,
  );
}

/** Starts an algorithm that works by rows and columns. */
export function beginOnRows(given: MazeDraft, name: string): Draft {
  const draft = begin(given);
  return draft.sides ? refuseLayout(draft, name) : draft;
}

/** Ends an algorithm that has joined all the rooms that can be. */
export function finish(draft: MazeDraft, algorithm: MazeAlgorithm): void {
  (draft as Draft).joinedBy = algorithm;
}
