import { encodeReplay, hashWorld, playMatch } from '@bw/server-core';
import { print, writeFileAtomic } from '@private/shell';
import { checkNotAnInput, checkWritable } from '../files/writable.ts';
import { createBreather } from './breathe.ts';
import type { MatchFlags } from './flags.ts';
import { interruptible } from './interrupt.ts';
import type { Lineup } from './lineup.ts';
import type { MatchObserver } from './observer.ts';
import { openMatch } from './opening.ts';

export interface MatchPlan {
  readonly flags: MatchFlags;
  /** Left out, a map or a fork decides, or else there are 2. */
  readonly players?: number;
  /** Starts the bots, or waits for them. It gives up, by throwing, when `signal` is aborted. */
  gather(players: number, signal: AbortSignal): Promise<Lineup>;
}

/** A whole match as `play` and `serve` run it, from the flags to the report. */
export async function runMatch({ flags, players, gather }: MatchPlan): Promise<void> {
  const { world, cycles } = await openMatch(flags, players);
  if (flags.replay !== undefined) {
    checkWritable(flags.replay);
    checkNotAnInput(flags.replay, [flags.from, flags.map]);
  }
  const observers: MatchObserver[] = [];
  const { replay } = await interruptible(async (signal) => {
    const { names, bots, pace, close } = await gather(world.players, signal);
    const breathe = createBreather();
    const result = await playMatch({
      ...{ world, cycles, names, bots, pace, signal },
      onEvent: (event) => {
        for (const observer of observers) observer.onEvent?.(event);
      },
      onRound: (progress) => {
        for (const observer of observers) observer.onRound?.(progress);
        return breathe();
      },
    }).finally(close);
    if (flags.replay !== undefined) writeFileAtomic(flags.replay, encodeReplay(result.replay));
    const { standings } = result;
    const { cycle } = result.world;
    print(`${JSON.stringify({ cycle, hash: hashWorld(result.world), standings })}\n`);
    return result;
  });
  for (const observer of observers) await observer.onEnd?.(replay);
}
