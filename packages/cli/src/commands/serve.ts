import { randomBytes } from 'node:crypto';
import { type Listener, listen } from '@bw/net';
import type { Bot } from '@bw/server-core';
import { MapLimits } from '@bw/terrain';
import { integerOption, numberOption, safeText, UsageError } from '@private/shell';
import { type Command, InvalidArgumentError } from 'commander';
import { addBudgetOptions, type BudgetFlags, budgetsOf } from '../bots/budgets.ts';
import { launchBots } from '../bots/launch.ts';
import { withCure } from '../bots/outside-bot.ts';
import { type BotSpec, resolveBot } from '../bots/spec.ts';
import { addMatchOptions, type MatchFlags } from '../match/flags.ts';
import type { Lineup } from '../match/lineup.ts';
import { runMatch } from '../match/run-match.ts';
import { counted } from '../terminal/format.ts';

interface ServeFlags extends MatchFlags, BudgetFlags {
  readonly port: number | 'any';
  readonly host: string;
  readonly players?: number;
  readonly against?: readonly string[];
  readonly tokens?: true | readonly string[];
  readonly realtime?: true | number;
}

const BASE_PORT = 4242;
const TOKEN_BYTES = 12;

const EXAMPLES = `
Examples:
  bw serve                                  then, twice: ./bot 127.0.0.1 0
  bw serve --against raider --no-timeouts   for a bot that runs in a debugger
  bw serve --host 0.0.0.0 --players 4 --tokens --realtime`;

function portOption(text: string): number | 'any' {
  return text === 'any' ? text : integerOption(0, 0xffff - BASE_PORT)(text);
}

function tokensOption(text: string): string[] {
  const tokens = text.split(',');
  if (
    new Set(tokens).size === tokens.length &&
    tokens.every((token) => /^[!-~]{1,255}$/.test(token))
  )
    return tokens;
  throw new InvalidArgumentError('They must all differ, and be in ASCII with no spaces.');
}

function tokensOf({ tokens }: ServeFlags, seats: number): readonly string[] | undefined {
  if (tokens === true)
    return Array.from({ length: seats }, () => randomBytes(TOKEN_BYTES).toString('hex'));
  if (tokens === undefined || tokens.length === seats) return tokens;
  throw new UsageError(
    `--tokens needs ${counted(seats, 'token')}, one for each client, and has ${tokens.length}`,
  );
}

/** On the error stream, so that the output of `--json` stays JSON. */
function tell(line: string): void {
  process.stderr.write(`${line}\n`);
}

function clientName(seat: number): string {
  return `client ${seat}`;
}

function announce({ host, port, bots }: Listener, madeTokens: readonly string[] = []): void {
  const address = `${safeText(host)}, port ${port} (TCP ${BASE_PORT + port})`;
  tell(`Waiting for ${counted(bots.length, 'client')} on ${address}.`);
  for (const [seat, token] of madeTokens.entries())
    tell(`  ${clientName(seat)}: BW_TOKEN=${token}`);
}

function explained(bot: Bot): Bot {
  return async (computer) => {
    try {
      await bot(computer);
    } catch (error) {
      throw withCure(error);
    }
  };
}

async function gather(
  flags: ServeFlags,
  opponents: readonly BotSpec[],
  players: number,
  signal: AbortSignal,
): Promise<Lineup> {
  const { host, port, realtime } = flags;
  const seats = players - opponents.length;
  if (seats < 1)
    throw new UsageError(
      `--against leaves no seat for a client among ${counted(players, 'player')}`,
    );
  const tokens = tokensOf(flags, seats);
  // In real time a silent client holds nobody up.
  const budgets = realtime ? { thinkTimeout: 0, ...flags } : flags;
  const onJoin = (seat: number): void => tell(`${clientName(seat)} has joined.`);
  const listener = await listen({ ...budgetsOf(budgets, 0), seats, host, port, tokens, onJoin });
  const others = await launchBots(opponents, budgets).catch(async (error) => {
    await listener.close();
    throw error;
  });
  announce(listener, flags.tokens === true ? tokens : []);
  return {
    names: [...listener.bots.map((_, seat) => clientName(seat)), ...others.names],
    bots: [...listener.bots.map(explained), ...others.bots],
    pace: realtime ? listener.realTime({ speed: Number(realtime), signal }) : undefined,
    async close(): ReturnType<Lineup['close']> {
      const [, outputs] = await Promise.all([listener.close(), others.close()]);
      return [...listener.bots.map(() => ({ text: '', omittedBytes: 0 })), ...outputs];
    },
  };
}

async function serve(flags: ServeFlags): Promise<void> {
  const { against = [], map, from } = flags;
  if (against.length >= MapLimits.MaxSites)
    throw new UsageError(`--against takes at most ${counted(MapLimits.MaxSites - 1, 'bot')}`);
  const opponents = against.map(resolveBot);
  const isImplied = against.length > 0 && (map ?? from) === undefined;
  await runMatch({
    flags,
    players: flags.players ?? (isImplied ? against.length + 1 : undefined),
    inputs: against,
    gather: (players, signal) => gather(flags, opponents, players, signal),
  });
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('play one match between clients that are started by hand')
    .optionsGroup('The server:')
    .option('--port <n>', `TCP port ${BASE_PORT} + n, or "any" for a free one`, portOption, 0)
    .option('--host <address>', 'where to listen: 0.0.0.0 lets other machines in', '127.0.0.1')
    .option(
      '--players <n>',
      'how many play (default: 2, or what a file or --against implies)',
      integerOption(1, MapLimits.MaxSites),
    )
    .option('--against <bot...>', 'bots as in bw play, which take the last seats')
    .option(
      '--tokens [a,b,…]',
      'one for each client, to show in BW_TOKEN (default: made up and printed)',
      tokensOption,
    )
    .option(
      '--realtime [speed]',
      'play 420 cycles a second, or that multiple of it, and wait for nobody',
      numberOption(0.1, 1000),
    );
  addBudgetOptions(addMatchOptions(command), 'no limit')
    .addHelpText('after', EXAMPLES)
    .action(serve);
}
