import type { Bot, MatchOptions } from '@bw/server-core';

/** What a bot printed. It is anybody's text: escape it. */
export interface BotOutput {
  readonly text: string;
  /** What did not fit under the limit. */
  readonly omittedBytes: number;
}

/** Bots that are ready to play, by race. One that misbehaves throws, with the reason as its message. */
export interface Lineup {
  readonly names: readonly string[];
  readonly bots: readonly Bot[];
  /** For a match in real time. */
  readonly pace?: MatchOptions['pace'];
  /** Called once, however the match ends. It leaves no process, thread or socket behind. */
  close(): Promise<readonly BotOutput[]>;
}
