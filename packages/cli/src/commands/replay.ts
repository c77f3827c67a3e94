import { resolve } from 'node:path';
import {
  encodeWorld,
  type Replay,
  replayNotes,
  type VerifyOptions,
  verifyReplay,
  type World,
  type WorldEvent,
  worldAt,
} from '@bw/server-core';
import { grouped } from '@private/checks';
import { safeText, UsageError, UserError, writeFileAtomic } from '@private/shell';
import type { Command } from 'commander';
import { checkSideOutput } from '../files/output.ts';
import { checkCycleOf, readReplay } from '../files/replay.ts';
import { addReportOptions, cycleOption, type ReportFlags } from '../match/flags.ts';
import { openReport } from '../report/report.ts';
import { watchIfAsked } from '../watch/flags.ts';
import {
  addFrameOptions,
  checkFrameFlags,
  type FrameFlags,
  frameAsPng,
  isFrame,
  keepRecent,
} from '../watch/frame.ts';

interface ReplayFlags extends ReportFlags, FrameFlags {
  readonly at?: number;
  readonly saveWorld?: string;
}

const EXAMPLES = `
Examples:
  bw replay match.bwr --verbose
  bw replay match.bwr --at 84000 --save-world turning-point.bww
  bw replay match.bwr --at 84000 --png frame.png --zoom 2
  bw replay match.bwr --watch

To play on from any cycle with other bots: bw play BOT... --from match.bwr --at 84000`;

/** The world of cycle `at`. Only a disagreement up to there is an error, so the rest can be studied. */
function playChecked(
  replay: Replay,
  file: string,
  at: number,
  { onEvent, onRound }: Required<VerifyOptions>,
): World {
  const check = verifyReplay(replay, {
    onEvent: (event) => {
      if (event.cycle <= at) onEvent(event);
    },
    onRound: (progress) => {
      if (progress.cycle <= at) onRound(progress);
    },
  });
  if (!check.ok && (at > check.agreedUntil || at === replay.lastCycle))
    throw new UserError(`${file}: ${check.message}`);
  return check.ok && at === replay.lastCycle ? check.world : worldAt(replay, at);
}

function checkOutputs(file: string, { saveWorld, png, force }: ReplayFlags): void {
  if (saveWorld !== undefined && png !== undefined && resolve(saveWorld) === resolve(png))
    throw new UsageError('--save-world and --png need different files');
  const inputs = [file];
  if (saveWorld !== undefined) checkSideOutput(saveWorld, { kind: 'a saved world', inputs, force });
  if (png !== undefined)
    checkSideOutput(png, { kind: 'a PNG picture', inputs, force, isOwnPicture: isFrame });
}

async function showReplay(file: string, flags: ReplayFlags): Promise<void> {
  const replay = readReplay(file);
  const { start, names, lastCycle } = replay;
  const at = checkCycleOf(replay, '--at', flags.at ?? lastCycle);
  checkFrameFlags(flags, start.terrain);
  checkOutputs(file, flags);
  const watch = await watchIfAsked(flags, flags.at);
  const report = openReport({ start, cycles: start.cycles, names, origin: safeText(file) }, flags);
  const recent: WorldEvent[] = [];
  const notes = flags.verbose ? replayNotes(replay).reverse() : [];
  const tellNotesBefore = (cycle: number): void => {
    for (let note = notes.at(-1); note && note.cycle < cycle; note = notes.at(-1)) {
      report.onNote(replay, note);
      notes.pop();
    }
  };
  const world = playChecked(replay, file, at, {
    onEvent: (event) => {
      tellNotesBefore(event.cycle);
      report.onEvent(event);
      keepRecent(recent, event);
    },
    onRound: report.sampleEnergy,
  });
  tellNotesBefore(at + 1);
  if (flags.png !== undefined) writeFileAtomic(flags.png, frameAsPng(world, recent, flags));
  if (flags.saveWorld !== undefined) writeFileAtomic(flags.saveWorld, encodeWorld(world));
  report.showResult(world);
  report.remark(`The replay agrees with its record up to cycle ${grouped(at)}.`);
  if (flags.saveWorld !== undefined) report.remark(`The world is in ${safeText(flags.saveWorld)}.`);
  if (flags.png !== undefined) report.remark(`The picture is in ${safeText(flags.png)}.`);
  await watch?.onEnd(replay);
}

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('play a replay again, without its bots, and check it')
    .argument('<file>', 'what --replay saved')
    .option('--at <cycle>', 'stop at this cycle (default: the last)', cycleOption)
    .option('--save-world <file>', 'save the world of that cycle');
  addFrameOptions(addReportOptions(command)).addHelpText('after', EXAMPLES).action(showReplay);
}
