import { BASE_PORT } from '@bw/net';
import { Rules } from '@bw/server-core';
import { MapLimits } from '@bw/terrain';
import { counted } from '@private/checks';
import { integerOption, numberOption, UsageError } from '@private/shell';
import { type Command, InvalidArgumentError } from 'commander';
import { gatherClients, type ServerFlags } from '../bots/clients.ts';
import { addBudgetOptions, readBots } from '../bots/flags.ts';
import { addMatchOptions, type MatchFlags } from '../match/flags.ts';
import { runMatch } from '../match/run-match.ts';

interface ServeFlags extends MatchFlags, ServerFlags {
  readonly players?: number;
}

const EXAMPLES = `
Examples:
  bw serve                                  then, twice: ./bot 127.0.0.1 0
  bw serve --against raider --no-timeouts   for a bot that runs in a debugger
  bw serve --host 0.0.0.0 --players 4 --realtime`;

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

async function serve(given: ServeFlags): Promise<void> {
  // In real time a silent client holds nobody up.
  const flags = given.realtime ? { thinkTimeout: 0, ...given } : given;
  const { against = [], map, from } = flags;
  if (against.length >= MapLimits.MaxSites)
    throw new UsageError(`--against takes at most ${counted(MapLimits.MaxSites - 1, 'bot')}`);
  const startOpponents = await readBots(against, flags);
  const isImplied = against.length > 0 && (map ?? from) === undefined;
  await runMatch({
    flags,
    players: flags.players ?? (isImplied ? against.length + 1 : undefined),
    inputs: against,
    gather: (players, signal) => gatherClients(flags, startOpponents, players, signal),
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
      'one for each client, to show in BW_TOKEN; with no list, or whenever other machines can connect, they are made up and printed',
      tokensOption,
    )
    .option('--no-tokens', 'give a seat to anyone who can reach the port')
    .option(
      '--realtime [speed]',
      `play ${Rules.CyclesPerSecond} cycles a second, or that multiple of it, and wait for nobody`,
      numberOption(0.1, 1000),
    );
  addBudgetOptions(addMatchOptions(command), 'no limit')
    .addHelpText('after', EXAMPLES)
    .action(serve);
}
