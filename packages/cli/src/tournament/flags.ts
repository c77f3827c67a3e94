// What `bw tournament` and `bw compare` share.
import { MOST_WORKERS } from '@bw/tournament/internal';
import type { PlayOptions } from '@bw/tournament/node';
import { grouped } from '@private/checks';
import { integerOption, UsageError } from '@private/shell';
import { type Command, Option } from 'commander';
import { type BotFlags, budgetsOf } from '../bots/flags.ts';
import { addRecipeOptions } from '../maps/flags.ts';
import { addRuleOptions } from '../match/flags.ts';
import { interruptible } from '../match/interrupt.ts';
import { clock } from '../terminal/clock.ts';
import { createProgress } from '../terminal/progress.ts';
import { warn } from '../terminal/warn.ts';
import { asUsageError } from '../usage.ts';

/** Those that are read here. The others go to the library, as options of the same names. */
export interface SeriesFlags extends BotFlags {
  readonly queue?: string | true;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly quiet?: boolean;
}

/** Only those that were typed: a folder's own settings come before the defaults. */
export function typedFlags<Flags>(command: Command): Flags {
  const isTyped = ([name]: [string, unknown]): boolean =>
    command.getOptionValueSource(name) !== 'default';
  return Object.fromEntries(Object.entries(command.opts()).filter(isTyped)) as Flags;
}

export function workersOption(): Option {
  return new Option('--workers <n>', 'matches at once (default: one for each core)').argParser(
    integerOption(1, MOST_WORKERS),
  );
}

/** An address on the command line shows its password to all who list the processes. */
export function queueOf(flag: string | true): string {
  const address = flag === true ? process.env.BW_QUEUE : flag;
  if (address) return address;
  throw new UsageError('give the address of Redis in BW_QUEUE, or after --queue');
}

export function addSeriesOptions(command: Command): Command {
  return addRuleOptions(addRecipeOptions(command))
    .addOption(workersOption())
    .addOption(
      new Option(
        '--queue [url]',
        'have the workers of this redis:// address play them (default: $BW_QUEUE)',
      ).conflicts(['workers', 'inProcess']),
    );
}

export function showsProgress({ quiet, json, csv }: SeriesFlags): boolean {
  return !quiet && (process.stderr.isTTY || !(json || csv));
}

/** Plays a series of matches under a progress bar, until it ends or Ctrl-C stops it. */
export async function playSeries<Result>(
  flags: SeriesFlags,
  play: (options: PlayOptions) => Promise<Result>,
): Promise<Result> {
  const bar = createProgress(showsProgress(flags));
  let start: { played: number; ms: number } | undefined;
  function onProgress({ played, total }: { played: number; total: number }): void {
    if (!start && played > 0 && showsProgress(flags))
      warn(`Resuming: ${grouped(played)} of ${grouped(total)} matches are already played.`);
    start ??= { played, ms: performance.now() };
    const secondsEach = (performance.now() - start.ms) / 1000 / (played - start.played);
    const isUnderWay = played > start.played && played < total;
    const left = isUnderWay ? `, ${clock(secondsEach * (total - played))} left` : '';
    bar.update(played / total, () => `${grouped(played)} of ${grouped(total)} matches${left}`);
  }
  function onNotice(message: string): void {
    bar.clear();
    warn(message);
  }
  const queue = flags.queue === undefined ? undefined : queueOf(flags.queue);
  const options = { ...flags, queue, budgets: budgetsOf(flags), onProgress, onNotice };
  return interruptible((signal) => play({ ...options, signal }))
    .catch(asUsageError)
    .finally(bar.clear);
}
