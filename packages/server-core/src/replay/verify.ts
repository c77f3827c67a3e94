import { checkFunction } from '@private/checks';
import { type EventOptions, listenerOf } from '../events.ts';
import { ROUND_CYCLES } from '../rules.ts';
import { hashWorld } from '../saved/hash.ts';
import { sealWorld } from '../world/open.ts';
import type { World } from '../world/world.ts';
import { firstBookmark, openPlayback, playTo } from './playback.ts';
import { checkReplay, type Replay, ROUNDS_PER_HASH } from './replay.ts';

/** Options of {@link verifyReplay}. */
export interface VerifyOptions extends EventOptions {
  /** Called after each whole round. `world()` costs about as much as a round. Default: none. */
  readonly onRound?: (progress: { readonly cycle: number; world(): World }) => void;
}

/** What {@link verifyReplay} gives. `world` is as far as it played. */
export type Verification =
  | { readonly ok: true; readonly world: World }
  | {
      readonly ok: false;
      readonly reason: 'diverged';
      /** The first cycle whose recorded hash, or whose request's success, is not what came about. */
      readonly cycle: number;
      /** The last cycle whose hash agreed. */
      readonly agreedUntil: number;
      readonly message: string;
      readonly world: World;
    };

/**
 * Plays a replay again, and checks it against what it recorded.
 *
 * That is each request's success, a hash every 4,200 cycles, and the last hash.
 *
 * @group Replays
 * @throws A `TypeError` if `replay` is not a replay.
 * @example
 * ```ts
 * import { miner, raider } from '@bw/bots';
 * import { playMatch, standings, verifyReplay } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const { replay } = await playMatch({ terrain, bots: [miner, raider], cycles: 8400 });
 * const result = verifyReplay(replay);
 * console.log(result.ok ? standings(result.world) : result.message);
 * ```
 */
export function verifyReplay(replay: Replay, options: VerifyOptions = {}): Verification {
  const { start, lastCycle, hash, internal } = checkReplay(replay);
  const playback = openPlayback(replay, firstBookmark(replay), listenerOf(options));
  const { onRound } = options;
  if (onRound !== undefined) checkFunction('onRound', onRound);
  let agreedUntil = start.cycle;
  for (const expected of [...internal.hashes, hash]) {
    const due = Math.min(agreedUntil + ROUNDS_PER_HASH * ROUND_CYCLES, lastCycle);
    for (let end = agreedUntil + ROUND_CYCLES; onRound && end <= due; end += ROUND_CYCLES) {
      playTo(playback, end);
      if (playback.draft.cycle === end)
        onRound({ cycle: end, world: () => sealWorld(playback.draft) });
    }
    playTo(playback, due);
    const world = sealWorld(playback.draft);
    if (
      playback.disagreement !== undefined ||
      world.cycle !== due ||
      hashWorld(world) !== expected
    ) {
      const cycle = playback.disagreement ?? world.cycle;
      const message = `the replay first disagrees at cycle ${cycle}; it agreed until cycle ${agreedUntil}`;
      return { ok: false, reason: 'diverged', cycle, agreedUntil, message, world };
    }
    agreedUntil = due;
  }
  return { ok: true, world: sealWorld(playback.draft) };
}
