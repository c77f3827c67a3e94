import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { explainError, safeText, UserError, writeFileAtomic } from '@private/shell';
import { readReplay } from '../files/replay.ts';
import { makeFolder } from '../files/writable.ts';
import { jsonText } from '../terminal/format.ts';
import { differenceBetween } from './difference.ts';
import { type Manifest, type MatchRecord, readManifest, readRecord } from './format.ts';
import type { Fixture } from './schedule.ts';

const MANIFEST = 'tournament.json';
const MATCHES = 'matches';
const RESULTS = { text: 'results.txt', json: 'results.json', csv: 'results.csv' } as const;
const LONGEST_SLUG = 24;
/** What `writeFileAtomic` leaves when it is killed. */
const HALF_WRITTEN = /^\.[\da-f-]{36}\.tmp$/;

/** A match's two files, from the folder and without their endings. Only ASCII gets through. */
export function stemOf({ entrants }: Manifest, { map, seats }: Fixture): string {
  const [first, second] = seats.map((place) => {
    const slug = entrants[place].name.replace(/[^A-Za-z0-9]+/g, '_').slice(0, LONGEST_SLUG);
    return `${place + 1}-${slug}`;
  });
  return `${MATCHES}/map${String(map).padStart(3, '0')}-${first}-vs-${second}`;
}

export function openFolder(folder: string): Manifest {
  return readManifest(join(folder, MANIFEST));
}

function clearHalfWritten(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => HALF_WRITTEN.test(each)))
    rmSync(join(folder, name), { force: true });
}

/** Starts this tournament in a folder, or makes sure that it is the one already there. */
export function claimFolder(folder: string, manifest: Manifest): void {
  makeFolder(folder);
  if (existsSync(join(folder, MANIFEST))) {
    const difference = differenceBetween(openFolder(folder), manifest);
    if (difference !== undefined)
      throw new UserError(`${folder} holds another tournament: ${difference}. Give another --out`);
  } else {
    const taken = [MATCHES, ...Object.values(RESULTS)].find((name) =>
      existsSync(join(folder, name)),
    );
    if (taken !== undefined)
      throw new UserError(`${folder} has ${taken} but no ${MANIFEST}. Give another --out`);
    writeFileAtomic(join(folder, MANIFEST), jsonText(manifest, 2));
  }
  makeFolder(join(folder, MATCHES));
  for (const each of [folder, join(folder, MATCHES)]) clearHalfWritten(each);
}

/** The record of a finished match. One whose files are damaged is reported, and counts as unplayed. */
export function loadMatch(
  folder: string,
  manifest: Manifest,
  fixture: Fixture,
): MatchRecord | undefined {
  const stem = join(folder, stemOf(manifest, fixture));
  if (!existsSync(`${stem}.json`)) return undefined;
  try {
    const record = readRecord(`${stem}.json`);
    const isThisMatch =
      record.map === fixture.map && isDeepStrictEqual(record.seats, fixture.seats);
    if (isThisMatch && record.hash === readReplay(`${stem}.bwr`).hash) return record;
    throw new Error(`${stem}.json does not agree with its name or its replay`);
  } catch (error) {
    process.stderr.write(`A match counts as unplayed: ${safeText(explainError(error))}\n`);
    return undefined;
  }
}

/** The record goes last: a match is finished once it is there. */
export function saveMatch(
  folder: string,
  manifest: Manifest,
  record: MatchRecord,
  replay: Uint8Array,
): void {
  const stem = join(folder, stemOf(manifest, record));
  writeFileAtomic(`${stem}.bwr`, replay);
  writeFileAtomic(`${stem}.json`, jsonText(record));
}

export function saveResults(folder: string, texts: Record<keyof typeof RESULTS, string>): void {
  for (const kind of ['text', 'json', 'csv'] as const)
    writeFileAtomic(join(folder, RESULTS[kind]), texts[kind]);
}
