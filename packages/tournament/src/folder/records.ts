import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { sha256 } from '@bw/launch/internal';
import { explainError, fileError, readFileBounded, safeLines } from '@private/shell';
import { jsonText, MAX_FILE_BYTES } from '@private/shell/game-files';
import type { Fixture } from '../matches.ts';
import type { JobResult } from '../play/job.ts';
import { scheduleMatches } from '../schedule.ts';
import { type Entrant, type Manifest, type MatchRecord, readRecord, tidyRecord } from './format.ts';
import type { Folder } from './lock.ts';
import { outputFile, scriptFile, stemOf } from './paths.ts';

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
  const players = record.seats.map((seat) => {
    const { name, kind, fingerprint } = manifest.entrants.find(({ id }) => id === seat) as Entrant;
    return [name, kind, fingerprint];
  });
  const fields = tidyRecord({ ...record, checksum: undefined });
  return sha256(
    JSON.stringify([rules, cycles, remoteWrites, map, players, fields, sha256(replay)]),
  );
}

export const idsOf = ({ entrants }: Manifest, { seats }: Fixture): number[] =>
  seats.map((place) => entrants[place].id);

export const readReplayFile = (folder: string, stem: string): Buffer =>
  readFileBounded(join(folder, `${stem}.bwr`), MAX_FILE_BYTES);

type RecordTest = (manifest: Manifest, record: MatchRecord, replay: Uint8Array) => unknown;

const hasItsChecksum: RecordTest = (manifest, record, replay) =>
  record.checksum === checksumOf(manifest, record, replay);

/** A match whose files are damaged, altered or foreign is reported, and counts as unplayed. */
export async function loadRecords(
  folder: string,
  manifest: Manifest,
  onNotice: (message: string) => void,
  isTrue: RecordTest = hasItsChecksum,
): Promise<Records> {
  const records: Records = new Map();
  for (const fixture of fixturesOf(manifest)) {
    const stem = stemOf(manifest, fixture);
    const path = join(folder, `${stem}.json`);
    if (!existsSync(path)) continue;
    try {
      const record = readRecord(path);
      const isOfFixture =
        record.map === fixture.map && isDeepStrictEqual(record.seats, idsOf(manifest, fixture));
      if (!isOfFixture || !(await isTrue(manifest, record, readReplayFile(folder, stem))))
        throw fileError('read', path, 'it or its replay is altered, or is of another tournament');
      records.set(stem, record);
    } catch (error) {
      onNotice(`A match counts as unplayed: ${explainError(error)}`);
    }
    // The folder's lock is renewed by a timer.
    await setImmediate();
  }
  return records;
}

export function recordText(manifest: Manifest, record: MatchRecord, replay: Uint8Array): string {
  return jsonText(tidyRecord({ ...record, checksum: checksumOf(manifest, record, replay) }));
}

export function removeMatch(folder: Folder, stem: string, players: number): void {
  const outputs = Array.from({ length: players }, (_, race) => outputFile(stem, race));
  for (const name of [`${stem}.json`, `${stem}.bwr`, scriptFile(stem), ...outputs])
    folder.remove(name);
}

/** The record goes last: a match is finished once it is there. */
export function saveMatch(
  folder: Folder,
  manifest: Manifest,
  stem: string,
  record: MatchRecord,
  { replay, outputs }: JobResult,
): void {
  const bytes = Buffer.from(replay, 'base64');
  folder.write(`${stem}.bwr`, bytes);
  for (const [race, { text }] of outputs.entries()) {
    if (text === '') folder.remove(outputFile(stem, race));
    else folder.write(outputFile(stem, race), safeLines(text));
  }
  folder.write(`${stem}.json`, recordText(manifest, record, bytes));
}
