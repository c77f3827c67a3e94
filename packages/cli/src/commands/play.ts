import { MapLimits } from '@bw/terrain';
import { UsageError } from '@private/shell';
import type { Command } from 'commander';
import { addBudgetOptions, type BudgetFlags } from '../bots/budgets.ts';
import { launchBots } from '../bots/launch.ts';
import { BOT_HELP, resolveBot } from '../bots/spec.ts';
import { addMatchOptions, type MatchFlags } from '../match/flags.ts';
import { runMatch } from '../match/run-match.ts';

const EXAMPLES = `
Examples:
  bw play raider blaster
  bw play robot.s idle --style flat --replay first.bwr
  bw play raider guard --from first.bwr --at 84000`;

async function play(bots: string[], flags: MatchFlags & BudgetFlags): Promise<void> {
  if (bots.length > MapLimits.MaxSites)
    throw new UsageError(`a match has at most ${MapLimits.MaxSites} bots, got ${bots.length}`);
  const specs = bots.map(resolveBot);
  await runMatch({
    flags,
    players: specs.length,
    inputs: bots,
    gather: () => launchBots(specs, flags),
  });
}

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play one match')
    .argument('<bot...>', `one for each player: ${BOT_HELP}`);
  addBudgetOptions(addMatchOptions(command)).addHelpText('after', EXAMPLES).action(play);
}
