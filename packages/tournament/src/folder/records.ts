import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { sha256 } from '@bw/launch/internal';
import {
  explainError,
  fileError,
  readFileBounded,
  safeLines,
  writeFileAtomic,
} from '@private/shell';
import { jsonText, MAX_FILE_BYTES } from '@private/shell/game-files';
import type { Fixture } from '../matches.ts';
import type { JobResult } from '../play/job.ts';
import { scheduleMatches } from '../schedule.ts';
import { outputFile, stemOf } from './folder.ts';
import { type Manifest, type MatchRecord, readRecord, tidyRecord } from './format.ts';
import { agreesWithReplay } from './version-1.ts';

/** Finished matches, by the stem of their files. */
export type Records = Map<string, MatchRecord>;

/** The matches that are decided on so far. */
export function fixturesOf({ entrants, maps, players, rounds, groups = [] }: Manifest): Fixture[] {
  const pairings = rounds === undefined ? undefined : groups;
  return scheduleMatches({ entrants: entrants.length, maps, players, groups: pairings });
}

/** Ties a record to its replay, its map, its rules and the very files of its players. */
function checksumOf(manifest: Manifest, record: MatchRecord, replay: Uint8Array): string {
  const { rules, cycles, remoteWrites = true, seed, seedHash, style, width, height } = manifest;
  const painted = manifest.paintedMaps?.find(({ map }) => map === record.map);
  const map = painted?.fingerprint ?? [seed, seedHash, style, width, height];
  const players = record.seats.map((place) => {
    const { name, kind, fingerprint } = manifest.entrants[place];
    return [name, kind, fingerprint];
  });
  const fields = tidyRecord({ ...record, checksum: undefined });
  return sha256(
    JSON.stringify([rules, cycles, remoteWrites, map, players, fields, sha256(replay)]),
  );
}

const readReplayFile = (stem: string): Buffer => readFileBounded(`${stem}.bwr`, MAX_FILE_BYTES);

async function loadMatch(stem: string, manifest: Manifest, fixture: Fixture): Promise<MatchRecord> {
  const record = readRecord(`${stem}.json`);
  const replay = readReplayFile(stem);
  const isTrue =
    isDeepStrictEqual([record.map, record.seats], [fixture.map, fixture.seats]) &&
    (manifest.version === 1
      ? await agreesWithReplay(manifest, record, replay)
      : record.checksum === checksumOf(manifest, record, replay));
  if (isTrue) return record;
  throw fileError(
    'read',
    `${stem}.json`,
    'it or its replay is altered, or is of another tournament',
  );
}

/** A match whose files are damaged, altered or foreign is reported, and counts as unplayed. */
export async function loadRecords(
  folder: string,
  manifest: Manifest,
  onNotice: (message: string) => void,
): Promise<Records> {
  const records: Records = new Map();
  for (const fixture of fixturesOf(manifest)) {
    const stem = stemOf(manifest, fixture);
    if (!existsSync(join(folder, `${stem}.json`))) continue;
    try {
      records.set(stem, await loadMatch(join(folder, stem), manifest, fixture));
    } catch (error) {
      onNotice(`A match counts as unplayed: ${explainError(error)}`);
    }
    // The folder's lock is renewed by a timer.
    await setImmediate();
  }
  return records;
}

function saveRecord(
  stem: string,
  manifest: Manifest,
  record: MatchRecord,
  replay: Uint8Array,
): void {
  const checksum = checksumOf(manifest, record, replay);
  writeFileAtomic(`${stem}.json`, jsonText(tidyRecord({ ...record, checksum })));
}

/** Gives checksums to the records of version 1, which ignores them. */
export async function upgradeRecords(
  folder: string,
  manifest: Manifest,
  records: Records,
): Promise<void> {
  for (const [name, record] of records) {
    const stem = join(folder, name);
    saveRecord(stem, manifest, record, readReplayFile(stem));
    await setImmediate();
  }
}

export function removeRecord(folder: string, stem: string): void {
  rmSync(join(folder, `${stem}.json`), { force: true });
}

/** The record goes last: a match is finished once it is there. */
export function saveMatch(
  folder: string,
  manifest: Manifest,
  record: MatchRecord,
  { replay, outputs }: JobResult,
): void {
  const stem = join(folder, stemOf(manifest, record));
  const bytes = Buffer.from(replay, 'base64');
  writeFileAtomic(`${stem}.bwr`, bytes);
  for (const [race, { text }] of outputs.entries()) {
    if (text === '') rmSync(outputFile(stem, race), { force: true });
    else writeFileAtomic(outputFile(stem, race), safeLines(text));
  }
  saveRecord(stem, manifest, record, bytes);
}
