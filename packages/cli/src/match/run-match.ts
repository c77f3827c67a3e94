import { type Lineup, playLineup } from '@bw/launch';
import type { Replay } from '@bw/server-core';
import { safeText } from '@private/shell';
import type { BotFlags } from '../bots/flags.ts';
import { checkSideOutput } from '../files/output.ts';
import { openReport } from '../report/report.ts';
import { watchIfAsked } from '../watch/flags.ts';
import type { Watch } from '../watch/watch.ts';
import type { MatchFlags } from './flags.ts';
import { interruptible } from './interrupt.ts';
import { type Opening, openMatch } from './opening.ts';
import { keepReplay } from './replay-keeper.ts';
import { resumeLineup } from './resume.ts';
import { yieldRegularly } from './yield.ts';

interface MatchPlan {
  readonly flags: MatchFlags & BotFlags;
  /** Left out, a map or a fork decides, or else there are 2. */
  readonly players?: number;
  /** The bots that `gather` launches, as they were typed. They take the last seats. */
  readonly inputs: readonly string[];
  /** Starts the bots, or waits for them. It gives up, by throwing, when `signal` is aborted. */
  gather(players: number, signal: AbortSignal): Promise<Lineup>;
}

async function playAndReport(
  { world, cycles, origin }: Opening,
  lineup: Lineup,
  flags: MatchFlags,
  watch: Watch | undefined,
  signal: AbortSignal,
): Promise<Replay> {
  const { names } = lineup;
  const report = openReport({ start: world, cycles: cycles ?? world.cycles, names, origin }, flags);
  const keeper = flags.replay === undefined ? undefined : keepReplay(flags.replay);
  const pause = yieldRegularly();
  const match = await playLineup(lineup, {
    world,
    cycles,
    signal,
    onEvent: report.onEvent,
    onRound: (progress) => {
      for (const observer of [keeper, report, watch]) observer?.onRound(progress);
      return pause();
    },
  });
  try {
    keeper?.save(match.replay);
  } finally {
    // A full disk costs the replay, and must not cost the result too.
    report.showResult(match.world, match.outcomes);
    report.showBots(match.outcomes, match.outputs);
  }
  if (flags.replay !== undefined) report.remark(`The replay is in ${safeText(flags.replay)}.`);
  return match.replay;
}

/** A whole match as `play` and `serve` run it, from the flags to the report. */
export async function runMatch({ flags, players, inputs, gather }: MatchPlan): Promise<void> {
  const opening = await openMatch(flags, players);
  if (flags.replay !== undefined) {
    checkSideOutput(flags.replay, { kind: 'a replay', inputs: [flags.from], force: flags.force });
  }
  const watch = await watchIfAsked(flags);
  const replay = await interruptible(async (signal) => {
    const gathered = await gather(opening.world.players, signal);
    const lineup = resumeLineup(gathered, opening, inputs, flags);
    return playAndReport(opening, lineup, flags, watch, signal);
  });
  await watch?.onEnd(replay);
}
