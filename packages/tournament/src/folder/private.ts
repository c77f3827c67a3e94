// NAME.private, beside a tournament's folder: the seed, the entrants' files and the painted maps.
import { appendFileSync, chmodSync, existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isBotName } from '@bw/bots';
import { type BotSnapshot, fingerprintOf, sha256 } from '@bw/launch/internal';
import {
  decodeText,
  fileError,
  makeFolder,
  readFileBounded,
  writeFileAtomic,
} from '@private/shell';
import { jsonText, MAX_FILE_BYTES } from '@private/shell/game-files';
import { type Entrant, readSources, readStoredBot, type Source } from './format.ts';
import type { Folder } from './lock.ts';
import { realPath } from './paths.ts';

const SEED = 'seed.txt';
const SOURCES = 'sources.json';
const ALTERED = 'it is not what tournament.json says';
/** In the tournament's folder, until its manifest shows that the private folder is its own. */
export const CLAIM = '.bw-claim';

/** Takes the name, unless it is somebody's. After a kill, the claim lets the next command go on. */
export function claimPrivateFolder(folder: Folder): void {
  if (existsSync(join(folder.path, CLAIM))) return;
  if (existsSync(folder.privatePath))
    throw new Error(
      `${folder.privatePath} is in the way: ${folder.path} keeps its seed and its entrants under that name. Move or remove it first`,
    );
  folder.write(CLAIM, '');
}

/** For its owner alone and ignored by git, also after a copy that lost its permissions. */
export function protectPrivateFolder({ privatePath }: Folder): void {
  makeFolder(privatePath, 0o700);
  chmodSync(privatePath, 0o700);
  const ignored = join(privatePath, '.gitignore');
  if (!existsSync(ignored) || !/^\*$/m.test(readFileSync(ignored, 'utf8')))
    appendFileSync(ignored, '\n*\n');
}

function save(folder: Folder, name: string, data: string | Uint8Array): void {
  folder.checkHeld();
  writeFileAtomic(join(folder.privatePath, name), data);
  chmodSync(join(folder.privatePath, name), 0o600);
}

export function saveBot(folder: Folder, bot: BotSnapshot): void {
  if (bot.kind === 'built-in' || hasBot(folder.privatePath, bot)) return;
  const stored = bot.kind === 'program' ? { object: bot.object } : bot.bundle;
  save(folder, `${bot.fingerprint}.json`, jsonText(stored));
}

export function hasBot(privatePath: string, bot: Pick<Entrant, 'kind' | 'fingerprint'>): boolean {
  return bot.kind === 'built-in' || existsSync(join(privatePath, `${bot.fingerprint}.json`));
}

/** The copy that an entrant entered with. */
export function loadBot(privatePath: string, entrant: Entrant, home?: string): BotSnapshot {
  const { kind, fingerprint = '' } = entrant;
  if (kind === 'built-in') {
    const name = entrant.name.replace(/(#\d+)+$/, '');
    if (isBotName(name)) return { kind, name };
    throw new Error(`this release has no built-in bot called ${name}`);
  }
  const path = join(privatePath, `${fingerprint}.json`);
  const stored = readStoredBot(path);
  if ('object' in stored) {
    if (kind === 'program' && sha256(Buffer.from(stored.object, 'base64')) === fingerprint)
      return { kind, fingerprint, object: stored.object };
  } else if (kind !== 'program' && fingerprintOf(stored) === fingerprint) {
    return { kind, fingerprint, bundle: stored, home };
  }
  throw fileError('read', path, ALTERED);
}

const withPaths = (sources: readonly Source[], convert: (path: string) => string): Source[] =>
  sources.map(({ name, path, home, isWithdrawn }) => {
    const [newPath, newHome] = [path, home].map((each) =>
      each === undefined ? each : convert(each),
    );
    return { name, path: newPath, home: newHome, isWithdrawn };
  });

/** Paths are stored from the tournament's folder, so that both can move. */
export function saveSources(folder: Folder, sources: readonly Source[]): void {
  const stored = withPaths(sources, (path) => relative(realPath(folder.path), path));
  save(folder, SOURCES, jsonText(stored, 2));
}

export function loadSources(folder: string, privatePath: string): Source[] {
  const file = join(privatePath, SOURCES);
  const stored = existsSync(file) ? readSources(file) : [];
  return withPaths(stored, (path) => resolve(realPath(folder), path));
}

export const saveSeed = (folder: Folder, seed: string): void => save(folder, SEED, `${seed}\n`);

export function loadSeed(privatePath: string, seedHash: string): string {
  const path = join(privatePath, SEED);
  const text = decodeText(readFileBounded(path, MAX_FILE_BYTES));
  // Blanks round it may be part of the seed, or an editor's.
  const seed = [text.replace(/\r?\n$/, ''), text.trim()].find((each) => sha256(each) === seedHash);
  if (seed === undefined) throw fileError('read', path, ALTERED);
  return seed;
}

export const saveMap = (folder: Folder, bytes: Uint8Array): void =>
  save(folder, `${sha256(bytes)}.bwm`, bytes);

export function loadMap(privatePath: string, fingerprint: string): Uint8Array {
  const path = join(privatePath, `${fingerprint}.bwm`);
  const bytes = readFileBounded(path, MAX_FILE_BYTES);
  if (sha256(bytes) !== fingerprint) throw fileError('read', path, ALTERED);
  return bytes;
}
