import { BOT_HELP } from '@bw/launch/internal';
import { MapLimits } from '@bw/terrain';
import { UsageError } from '@private/shell';
import type { Command } from 'commander';
import { addBudgetOptions, addIsolationOptions, type BotFlags, readBots } from '../bots/flags.ts';
import { addMatchOptions, type MatchFlags } from '../match/flags.ts';
import { runMatch } from '../match/run-match.ts';

const EXAMPLES = `
Examples:
  bw play raider blaster
  bw play robot.s idle --style flat --replay first.bwr
  bw play raider guard --from first.bwr --at 84000`;

async function play(bots: string[], flags: MatchFlags & BotFlags): Promise<void> {
  if (bots.length > MapLimits.MaxSites)
    throw new UsageError(`a match has at most ${MapLimits.MaxSites} bots, got ${bots.length}`);
  await runMatch({
    flags,
    players: bots.length,
    inputs: bots,
    gather: await readBots(bots, flags),
  });
}

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play one match')
    .argument('<bot...>', `one for each player: ${BOT_HELP}`);
  addBudgetOptions(addIsolationOptions(addMatchOptions(command)))
    .addHelpText('after', EXAMPLES)
    .action(play);
}
