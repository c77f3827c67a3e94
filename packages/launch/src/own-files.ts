// Which files a bot may have. docs/bubble-world/launching.md states the rule.
import { existsSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { attempt } from './attempt.ts';

const CODE_FILE = /\.(?:[cm]?[jt]s|[sio]|inc|wasm)$/i;

export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

export const isHidden = (folder: string, path: string): boolean =>
  relative(folder, path)
    .split(sep)
    .some((name) => name.startsWith('.') && name !== '..');

/** Links are followed as far as the file's folder: the file itself may be a link to a rival's. */
export function placeOf(path: string): string {
  const folder = dirname(resolve(path));
  return join(attempt(() => realpathSync(folder)) ?? folder, basename(path));
}

export const isTournament = (path: string): boolean =>
  existsSync(join(path.replace(/\.private$/, ''), 'tournament.json'));

/** The files under a folder that `takes` accepts, but for hidden ones. `lstatSync` follows no link. */
export function* listFolder(
  folder: string,
  takes: (path: string) => boolean,
  stat: (path: string) => Stats = statSync,
): Generator<string> {
  for (const name of readdirSync(folder).filter((each) => !each.startsWith('.'))) {
    const path = join(folder, name);
    if (!takes(path)) continue;
    if (stat(path).isDirectory()) yield* listFolder(path, takes, stat);
    else yield path;
  }
}

export interface Ownership {
  /** Whether a path is a tournament's folder, or is within another entrant or what is excluded. */
  isForeign(path: string): boolean;
  /** Throws unless the bot may load the file at this real path. The message does not name it. */
  check(path: string): void;
}

/** What an untrusted bot may have, given the main files of all the entrants. */
export function ownershipOf(
  main: string,
  ownsFolder: boolean,
  entrants: readonly string[],
  exclude: readonly string[],
): Ownership {
  const folder = dirname(main);
  const rivals = entrants.map(placeOf).filter((path) => path !== main);
  const excluded = exclude.map((path) => attempt(() => realpathSync(path)) ?? placeOf(path));
  const foreign = [...rivals, ...rivals.map(dirname), ...excluded].filter(
    (path) => isWithin(folder, path) && !isWithin(path, main),
  );
  const isForeign = (path: string): boolean =>
    isTournament(path) || foreign.some((each) => isWithin(each, path));
  function problemWith(path: string): string | undefined {
    if (!isWithin(folder, path) || isForeign(path)) return "it is not one of this bot's own files";
    if (isHidden(folder, path)) return 'it is a hidden file, and those are never copied';
    if (!statSync(path).isFile() && !statSync(path).isDirectory())
      return 'it is a pipe or a device';
    if (ownsFolder) return undefined;
    // Nothing tells whose the other files of a shared folder are.
    if (rivals.some((rival) => isWithin(folder, rival)))
      return 'it is in a folder shared with other entrants: give this bot a folder of its own';
    return CODE_FILE.test(path)
      ? undefined
      : "it is not code: enter this bot's folder to give it data";
  }
  return {
    isForeign,
    check(path: string): void {
      const problem = path === main && statSync(path).isFile() ? undefined : problemWith(path);
      if (problem !== undefined) throw new Error(problem);
    },
  };
}
