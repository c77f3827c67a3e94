// Entering bots: each is fixed and tried once, and one that cannot play is left out.
import { resolve } from 'node:path';
import { type BotSnapshot, type BotSource, type SnapshotOptions, snapshotBot } from '@bw/launch';
import { changedFiles, filesOf, isOutside } from '@bw/launch/internal';
import { explainError } from '@private/shell';
import type { Entrant, Manifest } from '../folder/format.ts';
import { hasBot, loadBot, loadSources } from '../folder/private.ts';
import { firstFingerprint } from '../folder/version-1.ts';
import type { Player, Session } from '../play/session.ts';
import { type Known, type Named, nameBots } from './names.ts';
import type { TournamentOptions } from './options.ts';

/** A player, and the absolute path that it was read from. */
export interface Entered extends Player {
  readonly path?: string;
}

export interface Field {
  readonly players: readonly Entered[];
  /** The places of those that entered again, whose old matches no longer count. */
  readonly replaced: readonly number[];
  readonly leftOut: NonNullable<Manifest['leftOut']>;
}

type Reading = { readonly bot: BotSnapshot } | { readonly fault: string };

const fingerprintOf = (bot: BotSnapshot): string | undefined =>
  bot.kind === 'built-in' ? undefined : bot.fingerprint;

export function entrantOf({ name, bot }: Player): Entrant {
  return { name, kind: bot.kind, fingerprint: fingerprintOf(bot) };
}

async function read(
  source: BotSource,
  around: SnapshotOptions,
  onNotice: (text: string) => void,
): Promise<Reading> {
  let diagnostics = '';
  try {
    const bot = await snapshotBot(source, {
      ...around,
      onDiagnostics(text) {
        diagnostics = text;
        onNotice(text);
      },
    });
    return { bot };
  } catch (error) {
    const first = diagnostics.split('\n').find((line) => line.includes('error'));
    return { fault: first ?? explainError(error) };
  }
}

/** What differs between the copy that an entrant entered with and what is on the disk now. */
function changeIn(kept: BotSnapshot, now: Reading): string | undefined {
  if ('fault' in now) return now.fault;
  if (fingerprintOf(kept) === fingerprintOf(now.bot)) return undefined;
  if (!isOutside(kept) || !isOutside(now.bot)) return 'its program';
  // A file that has appeared beside it since, such as a log, is not one that it loaded.
  return changedFiles(kept.bundle, now.bot.home ?? '')[0];
}

/** Whether the files on the disk are those that an entrant with no stored copy entered with. */
function isUnchanged(entrant: Entrant, { source }: Named, now: Reading, version: number): boolean {
  if ('fault' in now) return false;
  const isFirstKind = version === 1 && isOutside(source);
  return (
    entrant.fingerprint === (isFirstKind ? firstFingerprint(source.path) : fingerprintOf(now.bot))
  );
}

function enteredAs({ name, source }: Named, bot: BotSnapshot): Entered {
  return { name, bot, path: 'path' in source ? resolve(source.path) : undefined };
}

export async function enterBots(
  sources: readonly BotSource[],
  stored: Manifest | undefined,
  session: Session,
  options: TournamentOptions,
): Promise<Field> {
  const { out = '', replace, sandbox, queue, onNotice = () => {} } = options;
  const origins = stored ? loadSources(out) : [];
  const known = (stored?.entrants ?? []).map((entrant): Known & { home?: string } => ({
    ...origins.find(({ name }) => name === entrant.name),
    ...entrant,
  }));
  const around: SnapshotOptions = {
    trusted: !sandbox && queue === undefined,
    entrants: [...filesOf(sources), ...known.flatMap(({ path }) => path ?? [])],
    exclude: options.out === undefined ? [] : [options.out],
  };
  const named = nameBots(sources, known);
  const readings = new Map<Named, Reading>();
  for (const each of named) readings.set(each, await read(each.source, around, onNotice));
  const candidates = named.filter(({ place }) => place === undefined);

  const players = known.map((entrant, place): Entered => {
    const { name, path, home } = entrant;
    const given = named.find((each) => each.place === place);
    const now = given && readings.get(given);
    if (hasBot(out, entrant)) {
      const bot = loadBot(out, entrant, home);
      const change = now && changeIn(bot, now);
      if (given && change !== undefined && replace) candidates.push(given);
      else if (change !== undefined)
        onNotice(
          `${name} has changed since it entered (${change}), and plays as it was: see --replace.`,
        );
      return { name, bot, path };
    }
    if (!given || !now) throw new Error(`${out} has no copy of ${name}: give its file again`);
    if (isUnchanged(entrant, given, now, stored?.version ?? 0) && 'bot' in now) {
      if (stored?.version === 1 && isOutside(now.bot))
        onNotice(
          `${name} is fixed as it is now. Version 1 did not record every file that it loads.`,
        );
      return enteredAs(given, now.bot);
    }
    throw new Error(
      `${out} holds another tournament: ${name} has changed since it began. Give another --out`,
    );
  });

  const ready = new Map<Named, Entered>();
  for (const each of candidates) {
    const reading = readings.get(each) as Reading;
    if ('bot' in reading) ready.set(each, enteredAs(each, reading.bot));
  }
  session.checkCanPlay([...players, ...ready.values()]);
  const faults = await session.tryOut([...ready.values()]);

  const replaced: number[] = [];
  const leftOut = (stored?.leftOut ?? []).filter(
    ({ name }) => !candidates.some((each) => each.name === name),
  );
  for (const each of candidates) {
    const { name, place } = each;
    const player = ready.get(each);
    const reason = player ? faults.get(player) : (readings.get(each) as { fault: string }).fault;
    if (reason !== undefined) {
      onNotice(`${name} ${place === undefined ? 'is left out' : 'is not replaced'}: ${reason}`);
      if (place === undefined) leftOut.push({ name, reason });
    } else if (player) {
      players[place ?? players.length] = player;
      if (place !== undefined) replaced.push(place);
    }
  }
  return { players, replaced, leftOut };
}
