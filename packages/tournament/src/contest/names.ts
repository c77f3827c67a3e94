// What the bots of a command line are called, and which of them have entered before.
import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { BotSource } from '@bw/launch';
import type { Entrant } from '../folder/format.ts';

/** An entrant, and its file when that is known. */
export interface Known extends Entrant {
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

function isSameFile(source: BotSource, known: Known): boolean {
  if (source.kind !== 'built-in') return known.path === resolve(source.path);
  return known.kind === 'built-in' && withoutPlace(known.name) === source.name;
}

/** The files may have moved, and version 1 did not note where they were. */
function isSameName(source: BotSource, known: Known): boolean {
  if (source.kind === 'built-in' || known.kind === 'built-in') return false;
  if (known.path !== undefined && existsSync(known.path)) return false;
  return [source.name, longName(source)].includes(withoutPlace(known.name));
}

/** Files with one name are told apart by their folder, and what is still alike by its place. */
function newNames(sources: readonly BotSource[], taken: readonly string[]): string[] {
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
    isShared(name, all) ? `${name}#${taken.length + index + 1}` : name,
  );
}

export function nameBots(sources: readonly BotSource[], entrants: readonly Known[]): Named[] {
  const places = new Map<BotSource, number>();
  for (const isSame of [isSameFile, isSameName]) {
    for (const source of sources.filter((each) => !places.has(each))) {
      const claimed = [...places.values()];
      const place = entrants.findIndex(
        (known, at) => !claimed.includes(at) && isSame(source, known),
      );
      if (place >= 0) places.set(source, place);
    }
  }
  const newcomers = sources.filter((source) => !places.has(source));
  const names = newNames(
    newcomers,
    entrants.map(({ name }) => name),
  );
  return sources.map((source) => {
    const place = places.get(source);
    return {
      source,
      place,
      name: place === undefined ? names[newcomers.indexOf(source)] : entrants[place].name,
    };
  });
}
