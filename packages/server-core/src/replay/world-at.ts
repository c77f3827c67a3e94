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
 * Gives the world on any cycle of a replay, after the requests served on it.
 *
 * It plays from the start each time: for many jumps, use {@link createSeeker}.
 *
 * @group Replays
 * @throws A `TypeError` if `replay` is not a replay, or a `RangeError` if it has no such cycle.
 * @example
 * ```ts
 * import { miner, raider } from '@bw/bots';
 * import { playMatch, worldAt } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const { replay } = await playMatch({ terrain, bots: [miner, raider], cycles: 8400 });
 * const whatIf = await playMatch({ world: worldAt(replay, 4200), bots: [raider, raider] });
 * console.log(whatIf.replay.start.cycle); // 4200
 * ```
 */
export function worldAt(replay: Replay, cycle: number, options: EventOptions = {}): World {
  checkCycle(replay, cycle);
  const playback = openPlayback(replay, firstBookmark(replay), listenerOf(options));
  playTo(playback, cycle);
  return sealWorld(playback.draft);
}
