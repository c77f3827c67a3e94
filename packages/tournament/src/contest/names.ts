// What the bots of a command line are called, and which of them have entered before.
import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { type BotSource, placeOf } from '@bw/launch/internal';
import type { Entrant } from '../folder/format.ts';

/** An entrant, and its file when that is known. */
interface Known extends Pick<Entrant, 'id' | 'name' | 'kind'> {
  readonly path?: string;
}

export interface Named {
  readonly source: BotSource;
  readonly name: string;
  /** Its place among the entrants, unless it is new. */
  readonly place?: number;
}

function longName(source: BotSource): string {
  if (source.kind === 'built-in') return source.name;
  const path = resolve(source.path, source.ownsFolder ? '..' : '');
  return `${basename(dirname(path))}/${source.name}`;
}

const withoutPlace = (name: string): string => name.replace(/(#\d+)+$/, '');

/** An entrant that came as a folder is that folder, whichever of its files is the main one now. */
export function isSameBot(
  source: BotSource,
  { name, path }: Pick<Known, 'name' | 'path'>,
): boolean {
  if (source.kind === 'built-in') return path === undefined && withoutPlace(name) === source.name;
  if (path === undefined) return false;
  const [now, then] = [source.path, path].map(placeOf);
  const wasFolder = basename(withoutPlace(name)) !== basename(then);
  return now === then || (source.ownsFolder && wasFolder && dirname(now) === dirname(then));
}

/** A bot that is typed twice plays twice, but a link to it, as `entries/*` may bring, does not. */
export function withoutLinks(sources: readonly BotSource[]): BotSource[] {
  const paths = sources.flatMap((source) => ('path' in source ? resolve(source.path) : []));
  const places = paths.map(placeOf);
  return sources.filter((source) => {
    if (source.kind === 'built-in') return true;
    const place = placeOf(source.path);
    const first = paths.includes(place) ? place : paths[places.indexOf(place)];
    return resolve(source.path) === first;
  });
}

export const nextId = (entrants: readonly Known[]): number => (entrants.at(-1)?.id ?? -1) + 1;

/** The files may have moved, or the folder may not say where they were. */
function isSameName(source: BotSource, known: Known): boolean {
  if (source.kind === 'built-in' || known.kind === 'built-in') return false;
  if (known.path !== undefined && existsSync(known.path)) return false;
  return [source.name, longName(source)].includes(withoutPlace(known.name));
}

/** Files with one name are told apart by their folder, and what is still alike by its place. */
function newNames(sources: readonly BotSource[], entrants: readonly Known[]): string[] {
  const taken = entrants.map(({ name }) => name);
  const shortNames = [
    ...taken.map((name) => basename(withoutPlace(name))),
    ...sources.map(({ name }) => name),
  ];
  const isShared = (name: string, all: readonly string[]): boolean =>
    all.indexOf(name) !== all.lastIndexOf(name);
  const names = sources.map((source) =>
    isShared(source.name, shortNames) ? longName(source) : source.name,
  );
  const all = [...taken.map(withoutPlace), ...names];
  return names.map((name, index) =>
    isShared(name, all) ? `${name}#${nextId(entrants) + index + 1}` : name,
  );
}

export function nameBots(sources: readonly BotSource[], entrants: readonly Known[]): Named[] {
  const places = new Map<BotSource, number>();
  for (const isSame of [isSameBot, isSameName]) {
    for (const source of sources.filter((each) => !places.has(each))) {
      const claimed = [...places.values()];
      const place = entrants.findIndex(
        (known, at) => !claimed.includes(at) && isSame(source, known),
      );
      if (place >= 0) places.set(source, place);
    }
  }
  const newcomers = sources.filter((source) => !places.has(source));
  const names = newNames(newcomers, entrants);
  return sources.map((source) => {
    const place = places.get(source);
    return {
      source,
      place,
      name: place === undefined ? names[newcomers.indexOf(source)] : entrants[place].name,
    };
  });
}
