import type { MatchProgress, Replay, WorldEvent } from '@bw/server-core';

/** Something that follows a match as it is played. None of them may hold it up. */
export interface MatchObserver {
  onEvent?(event: WorldEvent): void;
  /** Called after every round, so it must be cheap. */
  onRound?(progress: MatchProgress): void;
  /** Called last, after the report. The command ends when it resolves. */
  onEnd?(replay: Replay): Promise<void> | void;
}
