import { checkInteger } from '@private/checks';
import { type EventOptions, listenerOf } from '../events.ts';
import { sealWorld } from '../world/open.ts';
import type { World } from '../world/world.ts';
import { firstBookmark, openPlayback, playTo } from './playback.ts';
import { checkReplay, type Replay } from './replay.ts';

export function checkCycle(replay: Replay, cycle: number): number {
  return checkInteger('cycle', cycle, checkReplay(replay).start.cycle, replay.lastCycle);
}

/**
 * The world on any cycle of a replay, after the requests served on it. It plays from the start each
 * time: for many jumps, use {@link createSeeker}.
 *
 * @example
 * ```ts
 * const whatIf = await playMatch({ world: worldAt(replay, 84_000), bots: [mine, theirs] });
 * ```
 */
export function worldAt(replay: Replay, cycle: number, options: EventOptions = {}): World {
  checkCycle(replay, cycle);
  const playback = openPlayback(replay, firstBookmark(replay), listenerOf(options));
  playTo(playback, cycle);
  return sealWorld(playback.draft);
}
