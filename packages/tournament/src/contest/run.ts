import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type BotSource, isTournament, locateBot } from '@bw/launch/internal';
import { checkFunction, checkObject } from '@private/checks';
import { type Manifest, plannedMatches, tidyManifest } from '../folder/format.ts';
import { type Folder, holdFolder } from '../folder/lock.ts';
import { MANIFEST, realPath } from '../folder/paths.ts';
import { openFolder } from '../folder/upgrade.ts';
import { TournamentLimits } from '../limits.ts';
import { checkPath, isolationOf, type PlayOptions } from '../options.ts';
import { openSession, type Session } from '../play/session.ts';
import { checkMatchCount } from '../schedule.ts';
import { enterBots } from './entry.ts';
import { withoutLinks } from './names.ts';
import { checkTournamentOptions, type TournamentOptions } from './options.ts';
import { finished, isComplete, resultsOf } from './results.ts';
import { type Contest, playRounds } from './rounds.ts';
import { checkIsFree, saveContest, saveResults, stemsWith } from './save.ts';
import { resolveSettings } from './settings.ts';
import type { TournamentResults } from './summary.ts';

const WITHOUT_SANDBOX =
  '--no-sandbox (sandbox: false) would run them with your rights: they could read and change your files, the seed and each other, and use the network';

function checkSize(manifest: Manifest): void {
  const { entrants, players = 2, leftOut } = manifest;
  const { MaxEntrants } = TournamentLimits;
  if (entrants.length < players && leftOut)
    throw new Error(`a match needs ${players} bots, and only ${entrants.length} can play`);
  if (entrants.length < players || entrants.length > MaxEntrants)
    throw new RangeError(
      `a tournament takes from ${players} to ${MaxEntrants} bots, got ${entrants.length}`,
    );
  checkMatchCount(plannedMatches(manifest));
}

/** A bot that has played in another way, as outside the sandbox, must not silently lose the rest. */
async function checkStillPlay(
  contest: Contest,
  session: Session,
  options: PlayOptions,
): Promise<void> {
  const matches = finished(contest.manifest, contest.records);
  const hasStartedOtherwise = (_: unknown, place: number): boolean => {
    const own = matches.filter(({ seats, outcomes }) => outcomes[seats.indexOf(place)]?.cycle > 0);
    return own.length > 0 && own.every(({ isolation }) => isolation !== isolationOf(options));
  };
  session.checkCanPlay(contest.players);
  for (const [{ name }, fault] of await session.tryOut(contest.players.filter(hasStartedOtherwise)))
    throw new Error(
      `${name} has played before, but cannot now: ${fault}. See --replace and --withdraw`,
    );
}

/** `bw tournament *` also names the folders of this tournament, and of earlier ones. */
function locateEntrants({ bots, onNotice }: TournamentOptions, folder?: Folder): BotSource[] {
  const own = folder ? [folder.path, folder.privatePath].map(realPath) : [];
  return withoutLinks(bots.map(locateBot)).filter((bot) => {
    if (bot.kind === 'built-in') return true;
    const path = realPath(bot.path);
    if (own.includes(path)) return false;
    if (!isTournament(path)) return true;
    onNotice?.(`${bot.path} is a tournament's folder, so it is not entered.`);
    return false;
  });
}

async function play(given: TournamentOptions, folder?: Folder): Promise<TournamentResults> {
  const { sandbox = !given.inProcess, onNotice = () => {} } = given;
  const bots = locateEntrants(given, folder);
  const isBegun = folder && existsSync(join(folder.path, MANIFEST));
  const stored = isBegun ? await openFolder(folder.path, onNotice) : undefined;
  if (stored?.isIncomplete)
    throw new Error(
      `${given.out} cannot go on without ${stored.privatePath}: move or copy the two folders together`,
    );
  if (folder && !stored) checkIsFree(folder);
  if (!stored && given.withdraw?.length)
    throw new RangeError('withdraw must be given the folder of a tournament that has begun');
  const settings = await resolveSettings(stored, given);
  const { remoteWrites, budgets } = settings.manifest;
  const options = { ...given, sandbox, remoteWrites, budgets };
  const everyBot = [...bots, ...settings.manifest.entrants];
  const session = await openSession(options, everyBot, WITHOUT_SANDBOX);
  try {
    const field = await enterBots(bots, settings.manifest, stored, session, options);
    checkSize(field.manifest);
    const manifest = tidyManifest(field.manifest);
    const records = new Map(stored?.records);
    for (const stem of stored ? stemsWith(field.gone, stored) : []) records.delete(stem);
    const contest: Contest = { ...settings, ...field, manifest, records, folder };
    if (!isComplete(manifest, records)) await checkStillPlay(contest, session, options);
    // Bots whose trial was cut short have not entered.
    if (session.signal.aborted)
      return resultsOf(stored?.manifest ?? manifest, stored?.records ?? records);

    if (folder) await saveContest(folder, contest, stored);
    await playRounds(contest, session, options);
    const results = resultsOf(contest.manifest, records);
    if (folder) saveResults(folder, results, options);
    return results;
  } finally {
    await session.close();
  }
}

/**
 * Holds a tournament, or carries on the one in `out` with whatever is added to it.
 *
 * Each bot is copied and tried when it enters, and one that cannot play is left out. Each match is
 * saved as it ends, and only those that the folder lacks are played. Modules and executables run in
 * the sandbox. A tournament has at most 100,000 matches, and a JSON file of its folder 48 MiB.
 *
 * @throws A `RangeError` or a `TypeError` for a wrong option. An `Error` that names the cause if a
 * file is missing, if `out` holds another tournament, if too few bots can play, or if the sandbox or
 * the queue is not there.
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
  const folder = options.out === undefined ? undefined : await holdFolder(options.out);
  try {
    return await play(options, folder);
  } finally {
    await folder?.release();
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
  const { manifest, records } = await openFolder(folder, onNotice);
  return resultsOf(manifest, records);
}
