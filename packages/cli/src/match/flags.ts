import { Rules } from '@bw/server-core';
import type { MapRecipe } from '@bw/tournament/internal';
import { integerOption } from '@private/shell';
import { type Command, Option } from 'commander';
import { type ForceFlag, forceOption } from '../files/output.ts';
import { addRecipeOptions, RECIPE_FLAGS } from '../maps/flags.ts';
import { addWatchOptions, type WatchFlags } from '../watch/flags.ts';

export interface ReportFlags extends WatchFlags, ForceFlag {
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly verbose?: boolean;
}

export interface MatchFlags extends MapRecipe, ReportFlags {
  readonly map?: string;
  readonly from?: string;
  readonly at?: number;
  readonly cycles?: number;
  readonly remoteWrites?: boolean;
  readonly replay?: string;
}

export const cycleOption: (text: string) => number = integerOption(0, Rules.MaxCycles);

export function addRuleOptions(command: Command): Command {
  return command
    .option(
      '--cycles <n>',
      `the cycle on which time is up (default: ${Rules.DefaultCycles})`,
      integerOption(1, Rules.MaxCycles),
    )
    .option('--no-remote-writes', 'let a computer write only to the robots in its zone');
}

/** What `play`, `serve` and `replay` share. */
export function addReportOptions(command: Command): Command {
  command
    .optionsGroup('The output:')
    .option('--json', "print only { cycle, hash, standings }, and after play the bots' outcomes")
    .option('-q, --quiet', 'print only the outcome: no progress, events or picture')
    .option(
      '-v, --verbose',
      "tell of every robot's birth, wounds and death, and all that bots print",
    )
    .addOption(forceOption());
  return addWatchOptions(command);
}

/** What `play` and `serve` share. */
export function addMatchOptions(command: Command): Command {
  addRecipeOptions(command.optionsGroup('The match:')).addOption(
    new Option('--map <file>', 'play on a painted PNG or a binary map').conflicts(RECIPE_FLAGS),
  );
  addRuleOptions(command)
    .addOption(
      new Option(
        '--from <file>',
        'play on from a saved world, or from a replay, resuming the bots that are unchanged',
      ).conflicts([...RECIPE_FLAGS, 'map', 'remoteWrites']),
    )
    .option(
      '--at <cycle>',
      'the cycle of that replay, rounded down to the end of a round (default: its last)',
      cycleOption,
    );
  return addReportOptions(command).option('--replay <file>', 'save the replay');
}
