import { join } from 'node:path';
import { locateBot } from '@bw/launch';
import { isOutside } from '@bw/launch/internal';
import { checkFunction, checkObject } from '@private/checks';
import { writeFileAtomic } from '@private/shell';
import {
  clearHalfWritten,
  lockFolder,
  openManifest,
  RESULTS,
  removeResults,
  saveManifest,
  stemOf,
  storedManifest,
} from '../folder/folder.ts';
import { type Manifest, plannedMatches, tidyManifest } from '../folder/format.ts';
import { hasBot, saveBot, saveMap, saveSeed, saveSources } from '../folder/private.ts';
import {
  fixturesOf,
  loadRecords,
  type Records,
  removeRecord,
  saveMatch,
  upgradeRecords,
} from '../folder/records.ts';
import { TournamentLimits } from '../limits.ts';
import { checkPath, type PlayOptions } from '../options.ts';
import { savePage } from '../page/save.ts';
import { openSession, type Session } from '../play/session.ts';
import { checkMatchCount } from '../schedule.ts';
import { enterBots, entrantOf, type Field } from './entry.ts';
import { checkTournamentOptions, type TournamentOptions } from './options.ts';
import { nextGroups, resultsOf } from './results.ts';
import { mapOf, type Settings, settle } from './settings.ts';
import { resultsAsCsv, resultsAsJson, type TournamentResults } from './summary.ts';

interface Contest extends Settings, Field {
  manifest: Manifest;
  readonly records: Records;
}

function checkSize(manifest: Manifest, hasLeftOut: boolean): void {
  const { entrants, players = 2 } = manifest;
  const { MaxEntrants } = TournamentLimits;
  if (entrants.length < players && hasLeftOut)
    throw new Error(`a match needs ${players} bots, and only ${entrants.length} can play`);
  if (entrants.length < players || entrants.length > MaxEntrants)
    throw new RangeError(
      `a tournament takes from ${players} to ${MaxEntrants} bots, got ${entrants.length}`,
    );
  checkMatchCount(plannedMatches(manifest));
}

/** The manifest goes last, so that it names nothing that the folder lacks. */
async function saveContest(out: string, contest: Contest, stored?: Manifest): Promise<void> {
  const { manifest, records, players, replaced } = contest;
  for (const [stem, { seats }] of records) {
    if (!seats.some((place) => replaced.includes(place))) continue;
    removeRecord(out, stem);
    records.delete(stem);
  }
  if (stored?.version === 1) await upgradeRecords(out, manifest, records);
  if (manifest.seedHash !== undefined && !stored) saveSeed(out, contest.seed);
  for (const bytes of contest.paintedMaps.values()) saveMap(out, bytes);
  for (const player of players) if (!hasBot(out, entrantOf(player))) saveBot(out, player.bot);
  const sources = players.flatMap(({ name, path, bot }) =>
    path === undefined ? [] : { name, path, home: isOutside(bot) ? bot.home : undefined },
  );
  saveSources(out, sources);
  saveManifest(out, manifest);
  clearHalfWritten(out);
}

/** Plays the matches that are decided on and missing. */
async function playMissing(
  contest: Contest,
  session: Session,
  options: TournamentOptions,
): Promise<void> {
  const { out, onProgress } = options;
  const { manifest, records, players } = contest;
  const fixtures = fixturesOf(manifest);
  const tasks = fixtures.filter((fixture) => !records.has(stemOf(manifest, fixture)));
  const total = Math.max(fixtures.length, plannedMatches(manifest));
  if (out !== undefined && tasks.length > 0) removeResults(out);
  onProgress?.({ played: records.size, total });
  await session.run({
    tasks,
    jobOf: ({ map, seats }) =>
      session.jobOf(
        seats.map((place) => players[place]),
        { map: mapOf(contest, map), cycles: manifest.cycles, keepsReplay: out !== undefined },
      ),
    onResult: (fixture, result) => {
      const { cycle, hash, standings, outcomes } = result;
      const record = {
        map: fixture.map,
        seats: [...fixture.seats],
        cycle,
        hash,
        standings,
        outcomes,
      };
      if (out !== undefined) saveMatch(out, manifest, record, result);
      records.set(stemOf(manifest, fixture), record);
      onProgress?.({ played: records.size, total });
    },
  });
}

async function playRounds(
  contest: Contest,
  session: Session,
  options: TournamentOptions,
): Promise<void> {
  for (;;) {
    await playMissing(contest, session, options);
    const groups = session.signal.aborted ? [] : nextGroups(contest.manifest, contest.records);
    if (groups.length === 0) return;
    contest.manifest = {
      ...contest.manifest,
      groups: [...(contest.manifest.groups ?? []), ...groups],
    };
    checkMatchCount(fixturesOf(contest.manifest).length);
    if (options.out !== undefined) saveManifest(options.out, contest.manifest);
  }
}

function saveResults(out: string, results: TournamentResults): void {
  savePage(out, results);
  if (!results.complete) return;
  writeFileAtomic(join(out, RESULTS.json), resultsAsJson(results));
  writeFileAtomic(join(out, RESULTS.csv), resultsAsCsv(results));
}

async function hold(given: TournamentOptions): Promise<TournamentResults> {
  const { out, onNotice = () => {} } = given;
  const sources = given.bots.map(locateBot);
  const stored = out === undefined ? undefined : storedManifest(out);
  const settings = await settle(stored, given);
  const { sandbox, remoteWrites } = settings.manifest;
  const options = { ...given, sandbox, remoteWrites };
  const session = await openSession(options);
  try {
    const field = await enterBots(sources, stored, session, options);
    const { players, leftOut } = field;
    const entrants = players.map(entrantOf);
    checkSize({ ...settings.manifest, entrants }, leftOut.length > 0);
    const manifest = tidyManifest({ ...settings.manifest, entrants, leftOut });
    if (leftOut.length === 0) delete manifest.leftOut;
    const records: Records = out && stored ? await loadRecords(out, stored, onNotice) : new Map();
    // Bots whose trial was cut short have not entered.
    if (session.signal.aborted) return resultsOf(stored ?? manifest, records);

    const contest: Contest = { ...settings, ...field, manifest, records };
    if (out !== undefined) await saveContest(out, contest, stored);
    await playRounds(contest, session, options);
    const results = resultsOf(contest.manifest, records);
    if (out !== undefined) saveResults(out, results);
    return results;
  } finally {
    await session.close();
  }
}

/**
 * Holds a tournament, or carries on the one in `out` with whatever is added to it.
 *
 * Each bot is copied and tried when it enters, and one that cannot play is left out. Each match is
 * saved as it ends, and only those that the folder lacks are played.
 *
 * @throws A `RangeError` or a `TypeError` for a wrong option. An `Error` that names the cause if a
 * file is missing, if `out` holds another tournament, if too few bots can play, or if a sandbox or a
 * queue that was asked for is not there.
 * @example
 * ```ts
 * import { runTournament } from '@bw/tournament/node';
 *
 * const { table } = await runTournament({ bots: ['raider', 'idle'], maps: 1, cycles: 4200 });
 * console.log(table.map(({ name, rating }) => `${name} ${rating}`));
 * ```
 * @group Holding a tournament
 */
export async function runTournament(options: TournamentOptions): Promise<TournamentResults> {
  checkTournamentOptions(options);
  const unlock = options.out === undefined ? undefined : await lockFolder(options.out);
  try {
    return await hold(options);
  } finally {
    await unlock?.();
  }
}

/**
 * Reads the results that a folder holds, finished or not.
 *
 * It needs none of the bots, and writes nothing. A match that is damaged, altered or of another
 * tournament is named to `onNotice`, and counts as unplayed.
 *
 * @throws An `Error` if the folder's `tournament.json` is missing, damaged or of a later release.
 * @example
 * ```ts
 * import { readTournament, runTournament } from '@bw/tournament/node';
 *
 * await runTournament({ bots: ['raider', 'idle'], maps: 1, cycles: 4200, out: 'league' });
 * console.log((await readTournament('league')).complete); // true
 * ```
 * @group Holding a tournament
 */
export async function readTournament(
  folder: string,
  options: Pick<PlayOptions, 'onNotice'> = {},
): Promise<TournamentResults> {
  checkPath('folder', folder);
  const { onNotice = () => {} } = checkObject('options', options);
  checkFunction('onNotice', onNotice);
  const manifest = openManifest(folder);
  return resultsOf(manifest, await loadRecords(folder, manifest, onNotice));
}
