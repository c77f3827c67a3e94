import { availableParallelism } from 'node:os';
import { Rules } from '@bw/server-core';
import { print, safeText, UsageError } from '@private/shell';
import { resolveBot } from '../bots/spec.ts';
import { generateMap, type MapRecipe } from '../maps/generate.ts';
import { interruptible } from '../match/interrupt.ts';
import { counted, grouped } from '../terminal/format.ts';
import { PLAIN_STYLE, styleOf } from '../terminal/style.ts';
import { entrantsOf } from './entrants.ts';
import { loadMatch, openFolder, saveResults } from './folder.ts';
import { FORMAT, type Manifest, type MatchRecord } from './format.ts';
import type { Job } from './job.ts';
import { playTournament } from './play.ts';
import {
  formatFailures,
  type Results,
  resultsAsCsv,
  resultsAsJson,
  resultsAsText,
} from './results.ts';
import { countMatches, schedule, TournamentLimits } from './schedule.ts';
import { tally } from './tally.ts';

export type TournamentFlags = MapRecipe &
  Job['budgets'] & {
    readonly maps: number;
    readonly cycles?: number;
    readonly workers?: number;
    readonly out?: string;
    readonly json?: boolean;
    readonly csv?: boolean;
    readonly quiet?: boolean;
  };

function resultsOf(manifest: Manifest, records: readonly MatchRecord[]): Results {
  const unplayed = countMatches(manifest.entrants.length, manifest.maps) - records.length;
  return { manifest, records, unplayed, table: tally(manifest, records) };
}

function show(results: Results, { json, csv }: TournamentFlags): void {
  print(
    json ? resultsAsJson(results) : csv ? resultsAsCsv(results) : resultsAsText(results, styleOf()),
  );
  process.stderr.write(formatFailures(results));
  if (results.unplayed > 0)
    process.stderr.write(
      `The table is not final: it lacks ${counted(results.unplayed, 'match', 'matches')}.\n`,
    );
}

function checkSize(entrants: number, maps: number): void {
  const { MaxEntrants, MaxMatches } = TournamentLimits;
  if (entrants < 2 || entrants > MaxEntrants)
    throw new UsageError(`a tournament takes from 2 to ${MaxEntrants} bots, got ${entrants}`);
  const matches = countMatches(entrants, maps);
  if (matches > MaxMatches)
    throw new UsageError(
      `that makes ${grouped(matches)} matches, and the limit is ${grouped(MaxMatches)}`,
    );
}

/** The table of whatever a folder holds. It needs none of the bots, and writes nothing. */
export function showTournament(folder: string, flags: TournamentFlags): void {
  const manifest = openFolder(folder);
  const fixtures = schedule(manifest.entrants.length, manifest.maps);
  const records = fixtures.flatMap((fixture) => loadMatch(folder, manifest, fixture) ?? []);
  show(resultsOf(manifest, records), flags);
}

export async function runTournament(
  bots: readonly string[],
  flags: TournamentFlags,
): Promise<void> {
  const { maps, seed, style, width, height, cycles = Rules.DefaultCycles, ...rest } = flags;
  const { out: folder, workers = availableParallelism(), json, csv, quiet, ...budgets } = rest;
  checkSize(bots.length, maps);
  // An impossible size is refused here, before a folder is claimed for it.
  generateMap(flags, 2);
  const specs = bots.map((bot) => resolveBot(bot));
  const manifest: Manifest = {
    ...{ ...FORMAT, rules: Rules.Version, entrants: entrantsOf(specs) },
    ...{ maps, seed, style, width, height, cycles },
  };
  const showsProgress = !quiet && (process.stderr.isTTY || !(json || csv));
  const plan = { manifest, specs, budgets, workers, folder, showsProgress };
  const results = resultsOf(
    manifest,
    await interruptible((signal) => playTournament(plan, signal)),
  );
  const isComplete = results.unplayed === 0;
  try {
    if (folder !== undefined && isComplete) {
      const text = resultsAsText(results, PLAIN_STYLE) + formatFailures(results);
      saveResults(folder, { text, json: resultsAsJson(results), csv: resultsAsCsv(results) });
    }
  } finally {
    show(results, flags);
  }
  if (!showsProgress) return;
  const kept = isComplete
    ? `The replays and results are in ${safeText(folder ?? '')}.`
    : 'Stopped: the same command goes on from here.';
  process.stderr.write(
    `\n${folder === undefined ? 'Nothing was saved: --out DIR keeps the replays and results.' : kept}\n`,
  );
}
