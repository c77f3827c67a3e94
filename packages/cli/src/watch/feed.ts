import { encodeReplay, type MatchProgress, type Replay } from '@bw/server-core';

const SHORTEST_REST_MS = 200;
/** After encoding, the feed rests this many times as long, so that it takes a twentieth at most. */
const REST_RATIO = 19;

/** The match so far, as a replay file. */
interface Snapshot {
  readonly bytes: Uint8Array;
  readonly cycle: number;
  /** Whether there is more to come. */
  readonly live: boolean;
}

/**
 * What browsers are shown. It keeps one snapshot for them all and makes another only when asked, so
 * with no browser it costs nothing, and with many no more than with one.
 */
export interface Feed {
  onRound(progress: MatchProgress): void;
  finish(replay: Replay): void;
  /** `undefined` until the first round has been played. */
  snapshot(): Snapshot | undefined;
}

export function createFeed(now: () => number = () => performance.now()): Feed {
  let source: Pick<MatchProgress, 'cycle' | 'replay'> | undefined;
  let live = true;
  let latest: Snapshot | undefined;
  let restsUntil = 0;

  return {
    onRound(progress): void {
      source = progress;
    },
    finish(replay): void {
      source = { cycle: replay.lastCycle, replay: () => replay };
      [live, latest] = [false, undefined];
    },
    snapshot(): Snapshot | undefined {
      const started = now();
      if (!source || (latest && (latest.cycle === source.cycle || started < restsUntil)))
        return latest;
      latest = { bytes: encodeReplay(source.replay()), cycle: source.cycle, live };
      restsUntil = now() + Math.max(SHORTEST_REST_MS, REST_RATIO * (now() - started));
      return latest;
    },
  };
}
