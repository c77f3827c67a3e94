// The part of a folder that is not for publishing: entrants' files, painted maps and a secret seed.
import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isBotName } from '@bw/bots';
import type { BotSnapshot } from '@bw/launch';
import { fingerprintOf, sha256 } from '@bw/launch/internal';
import {
  decodeText,
  fileError,
  makeFolder,
  readFileBounded,
  writeFileAtomic,
} from '@private/shell';
import { jsonText, MAX_FILE_BYTES } from '@private/shell/game-files';
import { PRIVATE } from './folder.ts';
import { type Entrant, readSources, readStoredBot, type Sources } from './format.ts';

const OWNER_ONLY = 0o700;
const SEED = 'seed.txt';
const SOURCES = 'sources.json';
const ALTERED = `it is not what tournament.json says`;

const pathOf = (folder: string, name: string): string => join(folder, PRIVATE, name);

function save(folder: string, name: string, data: string | Uint8Array): void {
  makeFolder(join(folder, PRIVATE), OWNER_ONLY);
  writeFileAtomic(pathOf(folder, name), data);
}

export function saveBot(folder: string, bot: BotSnapshot): void {
  if (bot.kind === 'built-in') return;
  const stored = bot.kind === 'program' ? { object: bot.object } : bot.bundle;
  save(folder, `${bot.fingerprint}.json`, jsonText(stored));
}

export function hasBot(folder: string, { kind, fingerprint }: Entrant): boolean {
  return kind === 'built-in' || existsSync(pathOf(folder, `${fingerprint}.json`));
}

/** The copy that an entrant entered with. */
export function loadBot(folder: string, entrant: Entrant, home?: string): BotSnapshot {
  const { kind, fingerprint = '' } = entrant;
  if (kind === 'built-in') {
    const name = entrant.name.replace(/(#\d+)+$/, '');
    if (isBotName(name)) return { kind, name };
    throw new Error(`this release has no built-in bot called ${name}`);
  }
  const path = pathOf(folder, `${fingerprint}.json`);
  const stored = readStoredBot(path);
  if ('object' in stored) {
    if (kind === 'program' && sha256(Buffer.from(stored.object, 'base64')) === fingerprint)
      return { kind, fingerprint, object: stored.object };
  } else if (kind !== 'program' && fingerprintOf(stored) === fingerprint) {
    return { kind, fingerprint, bundle: stored, home };
  }
  throw fileError('read', path, ALTERED);
}

export function saveSources(folder: string, sources: Sources): void {
  if (sources.length === 0) return;
  const stored = sources.map(({ name, path, home }) => ({
    name,
    path: relative(folder, path),
    home: home && relative(folder, home),
  }));
  save(folder, SOURCES, jsonText(stored, 2));
}

/** With absolute paths. */
export function loadSources(folder: string): Sources {
  if (!existsSync(pathOf(folder, SOURCES))) return [];
  return readSources(pathOf(folder, SOURCES)).map(({ name, path, home }) => ({
    name,
    path: resolve(folder, path),
    home: home === undefined ? undefined : resolve(folder, home),
  }));
}

export function saveSeed(folder: string, seed: string): void {
  save(folder, SEED, `${seed}\n`);
}

export function loadSeed(folder: string, seedHash: string): string {
  const path = pathOf(folder, SEED);
  const text = decodeText(readFileBounded(path, MAX_FILE_BYTES));
  // Blanks round it may be part of the seed, or an editor's.
  const seed = [text.replace(/\r?\n$/, ''), text.trim()].find((each) => sha256(each) === seedHash);
  if (seed === undefined) throw fileError('read', path, ALTERED);
  return seed;
}

export function saveMap(folder: string, bytes: Uint8Array): void {
  save(folder, `${sha256(bytes)}.bwm`, bytes);
}

export function loadMap(folder: string, fingerprint: string): Uint8Array {
  const path = pathOf(folder, `${fingerprint}.bwm`);
  const bytes = readFileBounded(path, MAX_FILE_BYTES);
  if (sha256(bytes) !== fingerprint) throw fileError('read', path, ALTERED);
  return bytes;
}
