// What a command writes before its first match, and after its last.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolder } from '@private/shell';
import { saveManifest } from '../folder/format.ts';
import type { Folder } from '../folder/lock.ts';
import { MANIFEST, MATCHES, PAGE, PAGE_FILES, RESULTS, realPath, stemOf } from '../folder/paths.ts';
import {
  CLAIM,
  claimPrivateFolder,
  protectPrivateFolder,
  saveBot,
  saveMap,
  saveSeed,
  saveSources,
} from '../folder/private.ts';
import { fixturesOf, removeMatch } from '../folder/records.ts';
import { removeTables, saveReport, TABLES } from '../folder/reports.ts';
import type { Stored } from '../folder/upgrade.ts';
import { savePage } from '../page/save.ts';
import type { TournamentOptions } from './options.ts';
import type { Contest } from './rounds.ts';
import { resultsAsCsv, resultsAsJson, type TournamentResults } from './summary.ts';

/** A new tournament must write over nothing, and its secrets must not be published with another. */
export function checkIsFree({ path }: Folder): void {
  const taken = [MATCHES, PAGE, PAGE_FILES, ...TABLES].find((name) => existsSync(join(path, name)));
  if (taken) throw new Error(`${path} has ${taken} but no ${MANIFEST}. Give another --out`);
  for (let above = realPath(path); above !== dirname(above); above = dirname(above))
    if (existsSync(join(above, MANIFEST)) && existsSync(join(above, MATCHES)))
      throw new Error(`${path} is inside ${above}, which is for publishing. Give another --out`);
}

/** The matches of a folder that these entrants are in. */
export function stemsWith(names: readonly string[], { manifest }: Stored): string[] {
  return fixturesOf(manifest)
    .filter(({ seats }) => seats.some((place) => names.includes(manifest.entrants[place].name)))
    .map((fixture) => stemOf(manifest, fixture));
}

/** The manifest goes last, so that it names nothing that the folder lacks. */
export async function saveContest(
  folder: Folder,
  contest: Contest,
  stored?: Stored,
): Promise<void> {
  const { manifest } = contest;
  if (stored) await stored.upgrade(folder, contest.kept);
  else claimPrivateFolder(folder);
  protectPrivateFolder(folder);
  removeTables(folder);
  for (const stem of stored ? stemsWith(contest.gone, stored) : [])
    removeMatch(folder, stem, manifest.players ?? 2);
  if (manifest.seedHash !== undefined && !stored) saveSeed(folder, contest.seed);
  for (const bytes of contest.paintedMaps.values()) saveMap(folder, bytes);
  for (const { bot } of contest.players) saveBot(folder, bot);
  saveSources(folder, contest.sources);
  saveManifest(folder, manifest);
  folder.remove(CLAIM);
  makeFolder(join(folder.path, MATCHES));
}

export function saveResults(
  folder: Folder,
  results: TournamentResults,
  { asText }: TournamentOptions,
): void {
  savePage(folder, results);
  if (!results.complete) return;
  saveReport(folder, RESULTS.json, resultsAsJson(results));
  saveReport(folder, RESULTS.csv, resultsAsCsv(results));
  if (asText) saveReport(folder, RESULTS.text, asText(results));
}
