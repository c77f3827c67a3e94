import { once } from 'node:events';
import type { MatchProgress, Replay } from '@bw/server-core';
import { errorCode, explainError, UserError } from '@private/shell';
import { interruptible } from '../match/interrupt.ts';
import { createFeed } from './feed.ts';
import { serveFeed } from './server.ts';

export interface Watch {
  onRound(progress: MatchProgress): void;
  /** Shows the whole replay, and resolves on Ctrl-C. */
  onEnd(replay: Replay): Promise<void>;
}

/** Serves the viewer and prints its address. With `cycle`, the page opens paused on it. */
export async function startWatch(port = 0, cycle?: number): Promise<Watch> {
  const feed = createFeed();
  const server = await serveFeed(feed, port, cycle).catch((error) => {
    const cause =
      errorCode(error) === 'EADDRINUSE' ? `port ${port} is in use` : explainError(error);
    throw new UserError(`cannot serve the viewer: ${cause}`);
  });
  process.stderr.write(`Watch at ${server.url}\n`);
  return {
    onRound: feed.onRound,
    async onEnd(replay): Promise<void> {
      feed.finish(replay);
      // With an exit code already set, the match was interrupted, and one Ctrl-C must be enough.
      if (!process.exitCode) {
        server.hold();
        await interruptible((signal) => {
          process.stderr.write(`The viewer stays at ${server.url} until Ctrl-C.\n`);
          return once(signal, 'abort');
        });
        // It is the way to end, and no failure.
        process.exitCode = 0;
      }
      server.close();
    },
  };
}
