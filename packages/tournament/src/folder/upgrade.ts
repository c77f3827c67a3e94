// Opens a folder of any version as one of the present. No other file knows the old ones.
// Version 2 has its private files inside it. Version 1 has none, and no checksums or page.
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  lstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type BotSource, isOutside } from '@bw/launch/internal';
import { createWorld, decodeReplay, hashWorld, standings, verifyReplay } from '@bw/server-core';
import { readFileBounded } from '@private/shell';
import { MAX_FILE_BYTES } from '@private/shell/game-files';
import { generateMap, mapSeed } from '../play/maps.ts';
import {
  type Entrant,
  FORMAT,
  type Manifest,
  type MatchRecord,
  readManifest,
  saveManifest,
} from './format.ts';
import type { Folder } from './lock.ts';
import { privateFolderOf } from './paths.ts';
import { CLAIM, claimPrivateFolder, protectPrivateFolder } from './private.ts';
import { loadRecords, type Records, readReplayFile, recordText } from './records.ts';
import { markAsOurs, REPORTS, TABLES } from './reports.ts';

/** What a folder holds. Opening it writes nothing. */
export interface Stored {
  readonly manifest: Manifest;
  readonly records: Records;
  /** Where its private files are until `upgrade`. */
  readonly privatePath: string;
  /** As when the folder was moved without its private one. */
  readonly isIncomplete: boolean;
  /** The fingerprint that this folder would have given to a bot that has this one today. */
  fingerprintThen(source: BotSource, fingerprint?: string): string | undefined;
  /** Comes before any other write. After a kill, the next call finishes it. */
  upgrade(folder: Folder, entrants: readonly Entrant[]): Promise<void>;
}

/** A quoted relative path with an ending, such as `'./robot.s'`. */
const QUOTED_FILE = /(?<=["'`])[^"'`\n\0/][^"'`\n\0]{0,200}\.(?:[cm]?[jt]s|[sio]|wasm)(?=["'`])/g;
const MOST_FILES = 200;

/** What version 1 kept of a module or an executable: a hash of it and of the code that it quotes. */
function firstFingerprint(main: string): string {
  const hash = createHash('sha256');
  const files = new Set([realpathSync(main)]);
  for (const file of files) {
    const bytes = readFileBounded(file, MAX_FILE_BYTES);
    hash.update(`${bytes.length}:`).update(bytes);
    if (bytes.includes(0)) continue;
    for (const [name] of bytes.toString().matchAll(QUOTED_FILE)) {
      const path = resolve(dirname(file), name);
      if (files.size < MOST_FILES && existsSync(path) && statSync(path).isFile())
        files.add(realpathSync(path));
    }
  }
  return hash.digest('hex');
}

/** Whether the replay is of these players on this map, and ends as the record says. */
async function agreesWithReplay(
  { entrants, seed = '', style, width, height, cycles }: Manifest,
  record: MatchRecord,
  replayFile: Uint8Array,
): Promise<boolean> {
  const { replay } = decodeReplay(replayFile);
  if (replay === undefined || record.outcomes.length !== record.seats.length) return false;
  const recipe = { seed: mapSeed(seed, record.map), style, width, height };
  const start = createWorld({ terrain: await generateMap(recipe, record.seats.length), cycles });
  const { ok, world } = verifyReplay(replay);
  return (
    ok &&
    world.over &&
    hashWorld(replay.start) === hashWorld(start) &&
    record.seats.every((place, race) => entrants[place].name.startsWith(replay.names[race])) &&
    isDeepStrictEqual(
      [record.cycle, record.hash, record.standings],
      [replay.lastCycle, replay.hash, standings(world)],
    )
  );
}

/** Old entrants have no ids. Their `sandbox` is dropped, since it was not true of each match. */
function withIds(json: { version?: unknown; entrants?: unknown }): unknown {
  if (json.version === FORMAT.version || !Array.isArray(json.entrants)) return json;
  return { ...json, entrants: json.entrants.map((entrant, id) => ({ ...entrant, id })) };
}

/** A link, or a folder on another disk, is copied whole before it goes. */
function moveFolder(from: string, { privatePath: to, staging }: Folder): void {
  const old = lstatSync(from);
  if (old.isDirectory() && old.dev === statSync(dirname(to)).dev && !existsSync(to)) {
    renameSync(from, to);
    return;
  }
  cpSync(realpathSync(from), to, { recursive: true });
  renameSync(from, join(staging, 'moved'));
}

export async function openFolder(path: string, onNotice: (text: string) => void): Promise<Stored> {
  const { version, ...fields } = readManifest(path, withIds);
  const manifest = { ...fields, ...FORMAT };
  const isTrue = version === 1 ? agreesWithReplay : undefined;
  const records = await loadRecords(path, manifest, onNotice, isTrue);
  const inner = join(path, 'private');
  const hasInner = version === 2 && existsSync(inner);

  // The manifest goes last, and the old version's reader needs nothing that changes before it.
  async function upgrade(folder: Folder, entrants: readonly Entrant[]): Promise<void> {
    if (version === FORMAT.version) return;
    claimPrivateFolder(folder);
    if (hasInner) moveFolder(inner, folder);
    protectPrivateFolder(folder);
    for (const name of version === 1 ? TABLES : REPORTS)
      if (existsSync(join(path, name))) markAsOurs(folder, readFileSync(join(path, name)));
    const upgraded = { ...manifest };
    if (version === 1) {
      upgraded.entrants = manifest.entrants.map(
        (old) => entrants.find(({ id, name }) => id === old.id && name === old.name) ?? old,
      );
      for (const [stem, record] of records) {
        folder.write(`${stem}.json`, recordText(upgraded, record, readReplayFile(path, stem)));
        await setImmediate();
      }
    }
    saveManifest(folder, upgraded);
    folder.remove(CLAIM);
    onNotice(
      `${path} is now of version ${FORMAT.version}, with its private files in ${folder.privatePath}.`,
    );
  }
  return {
    manifest,
    records,
    upgrade,
    privatePath: hasInner ? inner : privateFolderOf(path),
    isIncomplete: version === FORMAT.version && !existsSync(privateFolderOf(path)),
    fingerprintThen: (source, fingerprint) =>
      version === 1 && isOutside(source) ? firstFingerprint(source.path) : fingerprint,
  };
}
