import { BOT_HELP } from '@bw/launch/internal';
import { TournamentLimits } from '@bw/tournament';
import { integerOption, print } from '@private/shell';
import { jsonText } from '@private/shell/game-files';
import type { Command } from 'commander';
import { addBudgetOptions, addIsolationOptions } from '../bots/flags.ts';
import { styleOf } from '../terminal/style.ts';
import { formatComparison } from '../tournament/comparison.ts';
import { addSeriesOptions, playSeries, type SeriesFlags, typedFlags } from '../tournament/flags.ts';

const EXAMPLES = `
Examples:
  bw compare bot.mjs old/bot.mjs --in-process
  bw compare robot.s old.s --against raider guard`;

async function compare(
  newBot: string,
  oldBot: string,
  _: unknown,
  command: Command,
): Promise<void> {
  const flags = typedFlags<SeriesFlags>(command);
  const { compareBots } = await import('@bw/tournament/node');
  const comparison = await playSeries(flags, (options) =>
    compareBots({ ...options, newBot, oldBot }),
  );
  print(flags.json ? jsonText(comparison, 2) : formatComparison(comparison, styleOf()));
}

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('say which of two versions of a bot is better, and on which maps')
    .argument('<new>', BOT_HELP)
    .argument('<old>', 'the same')
    .optionsGroup('The matches:')
    .option('--against <bot...>', 'the rivals that each meets (default: they meet each other)')
    .option(
      '--maps <n>',
      'the most to play (default: 100)',
      integerOption(1, TournamentLimits.MaxMaps),
    );
  addBudgetOptions(addIsolationOptions(addSeriesOptions(command)))
    .optionsGroup('The output:')
    .option('--json', 'print the verdict and every map as JSON')
    .option('-q, --quiet', 'show no progress')
    .addHelpText('after', EXAMPLES)
    .action(compare);
}
