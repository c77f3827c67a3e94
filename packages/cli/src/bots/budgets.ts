import type { NetErrorCode, ServerOptions } from '@bw/net';
import { errorCode, explainError, numberOption } from '@private/shell';
import { type Command, Option } from 'commander';

const MAX_SECONDS = 1_000_000;
const CONNECT_SECONDS = 5;

/** Plain JSON, in seconds. 0 lifts one budget, and `timeouts: false` all of them. */
export interface BudgetFlags {
  readonly connectTimeout?: number;
  readonly thinkTimeout?: number;
  readonly totalThinkTimeout?: number;
  readonly timeouts?: boolean;
}

export function addBudgetOptions(
  command: Command,
  connectDefault: string = String(CONNECT_SECONDS),
): Command {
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

/** A budget that is not given is left to `@bw/net`, apart from the one for connecting. */
export function budgetsOf(flags: BudgetFlags, connectSeconds = CONNECT_SECONDS): ServerOptions {
  const inMs = (seconds: number | undefined): number | undefined =>
    flags.timeouts === false || seconds === 0 ? Infinity : seconds && Math.ceil(seconds * 1000);
  return {
    connectMs: inMs(flags.connectTimeout ?? connectSeconds),
    greetingMs: inMs(flags.connectTimeout),
    thinkMs: inMs(flags.thinkTimeout),
    totalThinkMs: inMs(flags.totalThinkTimeout),
  };
}

const FLAG_THAT_LIFTS: Partial<Record<NetErrorCode, string>> = {
  absent: '--connect-timeout',
  silent: '--think-timeout',
  slow: '--total-think-timeout',
};

/** Adds to the error of a spent budget the flag that gives more. */
export function withCure(error: unknown): unknown {
  const flag = FLAG_THAT_LIFTS[errorCode(error) as NetErrorCode];
  return flag ? new Error(`${explainError(error)} (see ${flag})`) : error;
}
