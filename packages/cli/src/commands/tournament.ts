import { BOT_HELP } from '@bw/launch/internal';
import { TournamentLimits } from '@bw/tournament';
import { integerOption, repeatedOption, UsageError } from '@private/shell';
import { type Command, Option } from 'commander';
import { addBudgetOptions } from '../bots/flags.ts';
import { addSeriesOptions, typedFlags } from '../tournament/flags.ts';
import type { TournamentFlags } from '../tournament/run.ts';

const EXAMPLES = `
Examples:
  bw tournament raider blaster guard bot.mjs --maps 20 --out league
  bw tournament entries/* --rounds 7 --out contest
  bw tournament late.s --out league       adds an entrant, and plays its matches
  bw tournament --withdraw guard --out league
  bw tournament --out league --csv        the table of what that folder holds`;

async function tournament(bots: string[], _: unknown, command: Command): Promise<void> {
  const flags = typedFlags<TournamentFlags>(command);
  const { holdTournament, showTournament } = await import('../tournament/run.ts');
  if (bots.length === 0 && flags.out === undefined)
    throw new UsageError('give two bots or more, or the --out folder of a tournament to show');
  if (bots.length > 0 || flags.resume || flags.withdraw) await holdTournament(bots, flags);
  else await showTournament(flags.out as string, flags);
}

export function addTournament(program: Command): void {
  const { MaxMaps, MaxPlayers, MaxRounds } = TournamentLimits;
  const command = program
    .command('tournament')
    .description('play a round robin or Swiss rounds, on the same maps and from every seat')
    .argument('[bot...]', `two or more: ${BOT_HELP}`)
    .optionsGroup('The matches:')
    .option(
      '--maps <n>',
      'how many to generate (default: 10, or none with --map)',
      integerOption(0, MaxMaps),
    )
    .option('--map <file>', 'add a painted PNG or a binary map; may be repeated', repeatedOption)
    .option(
      '--players <n>',
      'in each match (default: 2, or the sites of --map)',
      integerOption(2, MaxPlayers),
    )
    .option(
      '--rounds <n>',
      'play that many Swiss rounds, and not all against all',
      integerOption(1, MaxRounds),
    )
    .option('--secret-seed', 'keep even a given --seed secret, with random digits added');
  addSeriesOptions(command)
    .optionsGroup('Where modules and executables run (no folder remembers it):')
    .option('--sandbox', 'under bubblewrap (the default)')
    .option('--no-sandbox', 'with your rights, for bots that you trust')
    .option('--in-process', 'the same, with modules beside the match: faster, with no time limit');
  const seed = command.options.find(({ long }) => long === '--seed');
  seed?.default(seed.defaultValue, 'a secret one with --out, or else 1');
  addBudgetOptions(command)
    .optionsGroup('The output:')
    .option(
      '-o, --out <folder>',
      'keep the replays, the results and their page there, and go on from it',
    )
    .option('--resume', "with no bots: play that folder's missing matches")
    .option('--replace', 'let bots that have changed or were withdrawn enter again')
    .option(
      '--withdraw <entrant>',
      'take it out, with its matches; may be repeated',
      repeatedOption,
    )
    .option('--json', 'print the results as JSON')
    .addOption(new Option('--csv', 'print the table as CSV').conflicts('json'))
    .option('-q, --quiet', 'show no progress')
    .addHelpText('after', EXAMPLES)
    .action(tournament);
}
