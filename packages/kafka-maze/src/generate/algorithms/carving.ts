import { checkFunction } from '@private/checks';
import type { Draft, MazeAlgorithm, MazeDraft } from '../draft.ts';

/** Starts an algorithm. It is for the `algorithm` option: users have no draft to give it. */
export function begin(draft: MazeDraft): asserts draft is Draft {
  checkFunction('draft.open', draft?.open);
  (draft as Draft).tracer?.sync();
}

export function refuseLayout({ algorithm, layout }: Draft, name = algorithm?.name): never {
  throw new RangeError(
    `${name || 'the algorithm'} needs one floor of square rooms in rows, got ${layout}`,
  );
}

/** Starts an algorithm that works by rows and columns. */
export function beginOnRows(draft: MazeDraft, name: string): asserts draft is Draft {
  begin(draft);
  if (draft.sides) refuseLayout(draft, name);
}

/** Ends an algorithm that has joined all the rooms that can be. */
export function finish(draft: Draft, algorithm: MazeAlgorithm): void {
  draft.joinedBy = algorithm;
}
