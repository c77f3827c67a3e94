import { existsSync, realpathSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import type { Fixture } from '../matches.ts';

export const MANIFEST = 'tournament.json';
export const MATCHES = 'matches';
export const PAGE = 'index.html';
export const PAGE_FILES = 'page';
export const RESULTS = { text: 'results.txt', json: 'results.json', csv: 'results.csv' } as const;

const LONGEST_SLUG = 24;
/** Shared between the players, so that a match of eight still has a name that a disk takes. */
const ALL_SLUGS = 96;

/** The absolute path, with its links followed if it exists. */
export const realPath = (path: string): string =>
  existsSync(path) ? realpathSync(path) : resolve(path);

/** The same for every name of a folder, such as `.` or a link. */
export const privateFolderOf = (folder: string): string =>
  relative('.', `${realPath(folder)}.private`);

/** A match's files, from the folder and without their endings. Only ASCII gets through. */
export function stemOf(
  { entrants }: { entrants: readonly { id: number; name: string }[] },
  { map, seats }: Fixture,
): string {
  const length = Math.min(LONGEST_SLUG, ALL_SLUGS / seats.length);
  const players = seats.map((place) => {
    const { id, name } = entrants[place];
    return `${id + 1}-${name.replace(/[^A-Za-z0-9]+/g, '_').slice(0, length)}`;
  });
  return `${MATCHES}/map${String(map).padStart(3, '0')}-${players.join('-vs-')}`;
}

export const outputFile = (stem: string, race: number): string => `${stem}.race${race}.txt`;
export const scriptFile = (stem: string): string => `${PAGE_FILES}/${basename(stem)}.js`;
