import { type Lineup, prepareBots } from '@bw/launch';
import type { ServerOptions } from '@bw/net';
import { numberOption } from '@private/shell';
import { type Command, Option } from 'commander';
import { warn } from '../terminal/warn.ts';
import { asUsageError } from '../usage.ts';

const MAX_SECONDS = 1_000_000;

/** In seconds. 0 lifts one budget, and `timeouts: false` all of them. */
export interface BotFlags {
  readonly sandbox?: boolean;
  readonly inProcess?: boolean;
  readonly connectTimeout?: number;
  readonly thinkTimeout?: number;
  readonly totalThinkTimeout?: number;
  readonly timeouts?: boolean;
}

export function addIsolationOptions(command: Command): Command {
  return command
    .optionsGroup('Where modules and executables run (default: in processes, with your rights):')
    .option('--sandbox', 'under bubblewrap, for bots that you do not trust')
    .addOption(
      new Option('--in-process', 'modules beside the match: faster, with no time limit').conflicts(
        'sandbox',
      ),
    );
}

export function addBudgetOptions(command: Command, connectDefault: string = '5'): Command {
  const seconds = numberOption(0, MAX_SECONDS);
  return command
    .optionsGroup('Time allowed to each module or executable, in seconds (0 for no limit):')
    .option('--connect-timeout <s>', `to connect (default: ${connectDefault})`, seconds)
    .option('--think-timeout <s>', 'between an answer and its next request (default: 5)', seconds)
    .option('--total-think-timeout <s>', 'the same, over the match (default: 1800)', seconds)
    .addOption(
      new Option('--no-timeouts', 'no limit at all, for a bot in a debugger').conflicts([
        'connectTimeout',
        'thinkTimeout',
        'totalThinkTimeout',
      ]),
    );
}

/** A budget that is not given is left to the libraries. */
export function budgetsOf(flags: BotFlags): ServerOptions {
  const inMs = (seconds: number | undefined): number | undefined =>
    flags.timeouts === false || seconds === 0 ? Infinity : seconds && Math.ceil(seconds * 1000);
  return {
    connectMs: inMs(flags.connectTimeout),
    greetingMs: inMs(flags.connectTimeout),
    thinkMs: inMs(flags.thinkTimeout),
    totalThinkMs: inMs(flags.totalThinkTimeout),
  };
}

/** Reads and checks the bots of one match now, and gives the function that starts them. */
export function readBots(args: readonly string[], flags: BotFlags): Promise<() => Promise<Lineup>> {
  const isolation = flags.sandbox ? 'sandbox' : flags.inProcess ? 'in-process' : 'process';
  const options = { isolation, budgets: budgetsOf(flags), onDiagnostics: warn } as const;
  return prepareBots(args, options).catch(asUsageError);
}
