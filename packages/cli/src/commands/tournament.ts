import { integerOption, UsageError } from '@private/shell';
import { type Command, Option } from 'commander';
import { addBudgetOptions } from '../bots/budgets.ts';
import { BOT_HELP } from '../bots/spec.ts';
import { addRecipeOptions } from '../maps/generate.ts';
import { addCyclesOption } from '../match/flags.ts';
import type { TournamentFlags } from '../tournament/run.ts';
import { TournamentLimits } from '../tournament/schedule.ts';

const EXAMPLES = `
Examples:
  bw tournament raider blaster guard bot.mjs --maps 20 --out league
  bw tournament --out league --csv        the table of what that folder holds`;

const USUAL_MAPS = 10;
const MOST_WORKERS = 256;

async function tournament(bots: string[], flags: TournamentFlags): Promise<void> {
  const { runTournament, showTournament } = await import('../tournament/run.ts');
  if (bots.length > 0) await runTournament(bots, flags);
  else if (flags.out !== undefined) showTournament(flags.out, flags);
  else throw new UsageError('give two bots or more, or the --out folder of a tournament to show');
}

export function addTournament(program: Command): void {
  const command = program
    .command('tournament')
    .description('play every pair of bots, on seeded maps and from both seats')
    .argument('[bot...]', `two or more: ${BOT_HELP}`)
    .optionsGroup('The matches:')
    .option(
      '--maps <n>',
      'how many maps each pair meets on',
      integerOption(1, TournamentLimits.MaxMaps),
      USUAL_MAPS,
    );
  addCyclesOption(addRecipeOptions(command))
    .option(
      '--workers <n>',
      'matches at once (default: one for each core)',
      integerOption(1, MOST_WORKERS),
    )
    .optionsGroup('The output:')
    .option('-o, --out <folder>', 'keep the replays and results there, and resume from it')
    .option('--json', 'print the results as JSON')
    .addOption(new Option('--csv', 'print the table as CSV').conflicts('json'))
    .option('-q, --quiet', 'show no progress');
  addBudgetOptions(command).addHelpText('after', EXAMPLES).action(tournament);
}
