import { encodeWorld, type Replay, verifyReplay, type World, worldAt } from '@bw/server-core';
import { safeText, UserError, writeFileAtomic } from '@private/shell';
import type { Command } from 'commander';
import { checkCycleOf, readReplay } from '../files/replay.ts';
import { checkNotAnInput, checkWritable } from '../files/writable.ts';
import { addReportOptions, cycleOption, type ReportFlags } from '../match/flags.ts';
import { openReport, type Report } from '../report/report.ts';
import { grouped } from '../terminal/format.ts';

interface ReplayFlags extends ReportFlags {
  readonly at?: number;
  readonly saveWorld?: string;
}

const EXAMPLES = `
Examples:
  bw replay match.bwr --verbose
  bw replay match.bwr --at 84000 --save-world turning-point.bww

To play on from any cycle with other bots: bw play BOT... --from match.bwr --at 84000`;

/** The world of cycle `at`. Only a disagreement up to there is an error, so the rest can be studied. */
function playChecked(replay: Replay, file: string, at: number, report: Report): World {
  const check = verifyReplay(replay, {
    onEvent: (event) => {
      if (event.cycle <= at) report.onEvent(event);
    },
  });
  if (!check.ok && (at > check.agreedUntil || at === replay.lastCycle))
    throw new UserError(`${file}: ${check.message}`);
  return check.ok && at === replay.lastCycle ? check.world : worldAt(replay, at);
}

async function showReplay(file: string, flags: ReplayFlags): Promise<void> {
  const replay = readReplay(file);
  const { start, names, lastCycle } = replay;
  const at = checkCycleOf(replay, '--at', flags.at ?? lastCycle);
  if (flags.saveWorld !== undefined) {
    checkWritable(flags.saveWorld);
    checkNotAnInput(flags.saveWorld, [file]);
  }
  const report = openReport({ start, cycles: start.cycles, names, origin: safeText(file) }, flags);
  const world = playChecked(replay, file, at, report);
  if (flags.saveWorld !== undefined) writeFileAtomic(flags.saveWorld, encodeWorld(world));
  report.showResult(world);
  report.remark(`The replay agrees with its record up to cycle ${grouped(at)}.`);
  if (flags.saveWorld !== undefined) report.remark(`The world is in ${safeText(flags.saveWorld)}.`);
}

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('play a replay again, without its bots, and check it')
    .argument('<file>', 'what --replay saved')
    .option('--at <cycle>', 'stop at this cycle (default: the last)', cycleOption)
    .option('--save-world <file>', 'save the world of that cycle');
  addReportOptions(command).addHelpText('after', EXAMPLES).action(showReplay);
}
