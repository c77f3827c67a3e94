// Entering bots: each is copied and tried once, and one that cannot play is left out.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { BotSnapshot, BotSource } from '@bw/launch/internal';
import {
  changedFiles,
  filesOf,
  isOutside,
  isWithin,
  placeOf,
  snapshotBot,
} from '@bw/launch/internal';
import { explainError } from '@private/shell';
import type { Entrant, Manifest, Source } from '../folder/format.ts';
import { privateFolderOf, realPath } from '../folder/paths.ts';
import { hasBot, loadBot, loadSources } from '../folder/private.ts';
import type { Stored } from '../folder/upgrade.ts';
import { isTrusted } from '../options.ts';
import type { Player, Session } from '../play/session.ts';
import { isSameBot, type Named, nameBots, nextId } from './names.ts';
import type { TournamentOptions } from './options.ts';
import { type Roster, withdraw } from './withdraw.ts';

export interface Field extends Roster {
  /** By place. */
  readonly players: readonly Player[];
  /** The entrants before any was replaced. */
  readonly kept: readonly Entrant[];
  /** The names of those that were withdrawn or replaced, whose matches no longer count. */
  readonly gone: readonly string[];
}

/** A bot of the command line, as it is on the disk now. */
type Candidate = Named & ({ readonly bot: BotSnapshot } | { readonly fault: string });

const ENTERED_ALONE = '\n  If it needs other files, put them in a folder with it, and enter that.';

const fingerprintOf = (bot: BotSnapshot): string | undefined =>
  bot.kind === 'built-in' ? undefined : bot.fingerprint;

const entrantOf = (id: number, { name, bot }: Player): Entrant => {
  return { id, name, kind: bot.kind, fingerprint: fingerprintOf(bot) };
};

function sourceOf(candidate: Candidate): Source {
  const { name, source } = candidate;
  const home = 'bot' in candidate && isOutside(candidate.bot) ? candidate.bot.home : undefined;
  return { name, path: 'path' in source ? placeOf(source.path) : undefined, home };
}

async function read(
  named: Named,
  entrants: string[],
  options: TournamentOptions,
): Promise<Candidate> {
  const { out, onNotice } = options;
  let diagnostics = '';
  try {
    const bot = await snapshotBot(named.source, {
      entrants,
      trusted: isTrusted(options),
      exclude: out === undefined ? [] : [out, privateFolderOf(out)],
      onDiagnostics(text) {
        diagnostics = text;
        onNotice?.(`In ${named.name}:\n${text}`);
      },
    });
    return { ...named, bot };
  } catch (error) {
    const first = diagnostics.split('\n').find((line) => line.includes(' error: '));
    return { ...named, fault: first ?? explainError(error) };
  }
}

/** What differs between the copy that an entrant entered with and what is on the disk now. */
function changeIn(kept: BotSnapshot, now: Candidate): string | undefined {
  if ('fault' in now) return now.fault;
  if (fingerprintOf(kept) === fingerprintOf(now.bot)) return undefined;
  if (!isOutside(kept) || !isOutside(now.bot)) return 'its program';
  const isNew = (file: object): boolean =>
    !kept.bundle.files.some((old) => isDeepStrictEqual(old, file));
  return changedFiles(kept.bundle, now.bot.home ?? '')[0] ?? now.bot.bundle.files.find(isNew)?.path;
}

/** An entrant's copy. If the folder has none, its files must be given again, unchanged. */
function botOf(entrant: Entrant & Source, stored: Stored, now?: Candidate): BotSnapshot {
  const { name, home, fingerprint } = entrant;
  if (hasBot(stored.privatePath, entrant)) return loadBot(stored.privatePath, entrant, home);
  if (!now) throw new Error(`${stored.privatePath} has no copy of ${name}: give its file again`);
  if ('bot' in now && stored.fingerprintThen(now.source, fingerprintOf(now.bot)) === fingerprint)
    return now.bot;
  throw new Error(`${name} has changed since it entered, and no copy is left: see --withdraw`);
}

/** Where the entrants are. If the folder has moved, those beside a new file are known by name. */
function pathsOf(bots: readonly BotSource[], earlier: readonly Source[]): string[] {
  const folders = bots.flatMap((bot) =>
    'path' in bot && !bot.ownsFolder ? dirname(bot.path) : [],
  );
  const stored = earlier.flatMap(({ name, path }) => {
    if (path === undefined || existsSync(path)) return path ?? [];
    return [path, ...folders.map((folder) => join(folder, name)).filter(existsSync)];
  });
  return [...new Set([...filesOf(bots), ...stored])];
}

function checkNotPublished(sources: readonly BotSource[], out: string): void {
  const inside = filesOf(sources).find((file) => isWithin(realPath(out), realPath(file)));
  if (inside)
    throw new Error(
      `${out} is for publishing, and holds ${inside}. Move it, or give another --out`,
    );
}

export async function enterBots(
  bots: readonly BotSource[],
  before: Manifest,
  stored: Stored | undefined,
  session: Session,
  options: TournamentOptions,
): Promise<Field> {
  const { out = '', replace, onNotice = () => {} } = options;
  const earlier = stored ? loadSources(out, stored.privatePath) : [];
  const { manifest, withdrawn: gone, ...roster } = withdraw(before, earlier, options.withdraw);
  const sources = new Map(roster.sources.map((source) => [source.name, source]));
  const known = manifest.entrants.map((entrant) => ({ ...sources.get(entrant.name), ...entrant }));
  const paths = pathsOf(bots, earlier);

  const given: Candidate[] = [];
  for (const named of nameBots(bots, known)) {
    const isIt = (each: Source): boolean =>
      each.name === named.name || isSameBot(named.source, each);
    const withdrawn = roster.sources.find((each) => each.isWithdrawn && isIt(each));
    if (withdrawn && named.place === undefined && (!replace || gone.includes(withdrawn.name)))
      onNotice(`${withdrawn.name} is withdrawn, and stays out: --replace lets it in again.`);
    else given.push(await read(named, paths, options));
  }

  const candidates = given.filter(({ place }) => place === undefined);
  if (out !== '')
    checkNotPublished(
      candidates.map(({ source }) => source),
      out,
    );
  const players = known.map((entrant, place): Player => {
    const { name } = entrant;
    const now = given.find((each) => each.place === place);
    const bot = botOf(entrant, stored as Stored, now);
    const change = now && changeIn(bot, now);
    if (now && change === undefined) sources.set(name, sourceOf(now));
    else if (now && replace) candidates.push(now);
    else if (now)
      onNotice(
        `${name} has changed since it entered (${change}), and plays as it was: see --replace.`,
      );
    return { name, bot };
  });
  const kept = players.map((player, place) => entrantOf(known[place].id, player));

  const faults = await session.tryOut(candidates.filter((each) => 'bot' in each));
  const entrants = [...kept];
  const leftOut = (manifest.leftOut ?? []).filter(
    ({ name }) => !candidates.some((each) => each.name === name),
  );
  for (const each of candidates) {
    const { name, place, source } = each;
    const reason = 'bot' in each ? faults.get(each) : each.fault;
    if (reason === undefined || place === undefined) sources.set(name, sourceOf(each));
    if (reason !== undefined) {
      const isAlone = 'bot' in each && source.kind === 'executable' && !source.ownsFolder;
      const verdict = place === undefined ? 'is left out' : 'is not replaced';
      onNotice(`${name} ${verdict}: ${reason}${isAlone ? ENTERED_ALONE : ''}`);
      if (place === undefined) leftOut.push({ name, reason });
    } else if ('bot' in each) {
      const at = place ?? players.length;
      players[at] = each;
      entrants[at] = entrantOf(entrants[at]?.id ?? nextId(entrants), each);
      if (place !== undefined) gone.push(name);
    }
  }
  return {
    players,
    kept,
    gone,
    sources: [...sources.values()],
    manifest: { ...manifest, entrants, leftOut: leftOut.length > 0 ? leftOut : undefined },
  };
}
