import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, fileError, makeFolder, writeFileAtomic } from '@private/shell';
import { jsonText } from '@private/shell/game-files';
import type { Fixture } from '../matches.ts';
import { type Manifest, readManifest, tidyManifest } from './format.ts';

const MANIFEST = 'tournament.json';
export const MATCHES = 'matches';
export const PRIVATE = 'private';
export const PAGE = 'index.html';
export const PAGE_FILES = 'page';
export const RESULTS = { text: 'results.txt', json: 'results.json', csv: 'results.csv' } as const;

const LONGEST_SLUG = 24;
/** Shared between the players, so that a match of eight still has a name that a disk takes. */
const ALL_SLUGS = 96;
/** What an atomic write leaves when it is killed, in this release and in the first. */
const HALF_WRITTEN = /^\.[\da-f-]{36}\.tmp$|\.(bwr|json|txt|csv|html)\.\d+$/;
/** The lock of a command that was killed lapses after this long. */
const LOCK_MS = 5000;
const LOCK_RETRY_MS = 250;

/** A match's files, from the folder and without their endings. Only ASCII gets through. */
export function stemOf({ entrants }: Manifest, { map, seats }: Fixture): string {
  const length = Math.min(LONGEST_SLUG, ALL_SLUGS / seats.length);
  const players = seats.map((place) => {
    const slug = entrants[place].name.replace(/[^A-Za-z0-9]+/g, '_').slice(0, length);
    return `${place + 1}-${slug}`;
  });
  return `${MATCHES}/map${String(map).padStart(3, '0')}-${players.join('-vs-')}`;
}

export const outputFile = (stem: string, race: number): string => `${stem}.race${race}.txt`;

export const openManifest = (folder: string): Manifest => readManifest(join(folder, MANIFEST));

/** The tournament that a folder holds. It throws if a new one would write over somebody's files. */
export function storedManifest(folder: string): Manifest | undefined {
  if (existsSync(join(folder, MANIFEST))) return openManifest(folder);
  const ours = [MATCHES, PAGE, PAGE_FILES, ...Object.values(RESULTS)];
  const taken = ours.find((name) => existsSync(join(folder, name)));
  if (taken === undefined) return undefined;
  throw new Error(`${folder} has ${taken} but no ${MANIFEST}. Give another --out`);
}

export function saveManifest(folder: string, manifest: Manifest): void {
  writeFileAtomic(join(folder, MANIFEST), jsonText(tidyManifest(manifest), 2));
  makeFolder(join(folder, MATCHES));
}

export function clearHalfWritten(folder: string): void {
  const isOurs = (name: string): boolean => /^(\.|tournament|results|map\d)/.test(name);
  for (const each of [folder, join(folder, MATCHES)]) {
    for (const name of readdirSync(each))
      if (isOurs(name) && HALF_WRITTEN.test(name)) rmSync(join(each, name), { force: true });
  }
}

/** They are those of a finished tournament, which one that grows no longer is. */
export function removeResults(folder: string): void {
  for (const name of Object.values(RESULTS)) rmSync(join(folder, name), { force: true });
}

function ignore(): void {}

/** Keeps other commands out of a folder, and gives the function that lets them in again. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const isNew = makeFolder(folder) !== undefined;
  const { lock } = await import('proper-lockfile');
  // The library would die of a file that is too large, where Node gives an error that we can report.
  process.off('SIGXFSZ', ignore).on('SIGXFSZ', ignore);
  const pause = { minTimeout: LOCK_RETRY_MS, maxTimeout: LOCK_RETRY_MS };
  const unlock = await lock(folder, {
    lockfilePath: join(folder, '.lock'),
    stale: LOCK_MS,
    retries: { ...pause, retries: (1.5 * LOCK_MS) / LOCK_RETRY_MS },
    // A machine that slept must not lose its tournament, and each file is written whole anyway.
    onCompromised: ignore,
  }).catch((error) => {
    throw fileError(
      'use',
      folder,
      errorCode(error) === 'ELOCKED' ? 'another command is using it' : error,
    );
  });
  return async () => {
    await unlock().catch(ignore);
    if (isNew && readdirSync(folder).length === 0) rmdirSync(folder);
  };
}
