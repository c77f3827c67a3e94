import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { grouped } from '@private/checks';
import { explainError, fileError, readFileBounded } from '@private/shell';
import { attempt } from './attempt.ts';
import type { BotFile, BotSnapshot, BotSource, Bundle } from './bot.ts';
import { compile } from './compile.ts';
import { checkRunnable, MAIN_FILES } from './locate.ts';
import {
  isHidden,
  isWithin,
  listFolder,
  type Ownership,
  ownershipOf,
  placeOf,
} from './own-files.ts';
import { packProgram } from './program-bot.ts';
import { isExecutable } from './scripts.ts';

const MAX_MIB = 32;
const MAX_BYTES = MAX_MIB * 2 ** 20;
const MAX_FILES = 2000;

/** Whose a bot is, and what else is on the disk around it. */
interface SnapshotOptions {
  /** Whether it is your own code, which may load files from anywhere. Default: `false`. */
  readonly trusted?: boolean;
  /** The `path` of every entrant, so that none is given another's files. Default: none. */
  readonly entrants?: readonly string[];
  /** Files and folders that are no bot's, such as a tournament's. Default: none. */
  readonly exclude?: readonly string[];
  /** Gets the assembler's messages, and word of files that are left out. Default: they are dropped. */
  readonly onDiagnostics?: (text: string) => void;
  /** What stands for the bot's folder in messages. Default: nothing, so paths are within the bot. */
  readonly shownFolder?: string;
}

/** A bot that is being read. Only an untrusted one has `check`. */
interface Reading extends BotFile, Pick<Ownership, 'isForeign'>, Partial<Pick<Ownership, 'check'>> {
  tell(text: string): void;
}

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

export function fingerprintOf({ main, files }: Bundle): string {
  return sha256(
    JSON.stringify([main, files.map((file) => [file.path, file.isExecutable, file.data])]),
  );
}

function demandOwn({ check }: Reading, path: string): void {
  try {
    check?.(realpathSync(path));
  } catch (error) {
    const isLink = attempt(() => realpathSync(path)) !== path;
    throw fileError(isLink ? 'follow the link' : 'copy', path, error);
  }
}

function folderFiles(bot: Reading): string[] {
  let count = 0;
  function takes(path: string): boolean {
    // A trusted bot uses these where they are.
    if (!bot.check && (basename(path) === 'node_modules' || !attempt(() => statSync(path))))
      return false;
    if (++count > MAX_FILES)
      throw new Error(`${bot.name} has more than ${grouped(MAX_FILES)} files`);
    if (bot.isForeign(path))
      bot.tell(`${path} is an entrant or a tournament, so it is not copied.`);
    else demandOwn(bot, path);
    return !bot.isForeign(path);
  }
  return [...listFolder(dirname(bot.path), takes)].filter((path) => statSync(path).isFile());
}

async function filesOf(bot: Reading): Promise<string[]> {
  const { kind, path, check } = bot;
  // The imports of an executable cannot be listed, nor all the files that a module reads.
  const isMain = MAIN_FILES.includes(basename(path));
  const isWhole = bot.ownsFolder || (isMain && !check);
  const files = isWhole ? folderFiles(bot) : [];
  if (kind === 'executable') {
    if (isMain && !isWhole)
      bot.tell(`This file is entered alone: enter its folder to give it the files beside it.`);
    return files;
  }
  const { imports, assets, fault } = await compile(path, check);
  if (fault !== undefined) throw new Error(fault);
  if (isWhole && check) return files;
  const named = assets.filter((asset) => attempt(() => statSync(asset).isFile()));
  for (const asset of named) demandOwn(bot, asset);
  return [...files, ...imports, ...named].filter((file) => !isHidden(dirname(path), file));
}

function commonFolder(folder: string, paths: readonly string[]): string {
  const holdsAll = paths.every((path) => isWithin(folder, path));
  return holdsAll ? folder : commonFolder(dirname(folder), paths);
}

async function read(bot: Reading): Promise<BotSnapshot> {
  const { kind, path: main, check, tell } = bot;
  if (!statSync(main).isDirectory()) demandOwn(bot, main);
  if (kind === 'program') {
    const object = packProgram(main, { checkInclude: check, onDiagnostics: tell });
    return { kind, fingerprint: sha256(object), object: object.toString('base64') };
  }
  checkRunnable(bot);
  const paths = [...new Set([main, ...(await filesOf(bot))])].sort();
  const sizes = paths.map((path) => statSync(path).size);
  if (sizes.reduce((total, size) => total + size) > MAX_BYTES) {
    const most = Math.max(...sizes);
    const largest = `${paths[sizes.indexOf(most)]}, has ${grouped(most)} bytes`;
    throw new Error(`${bot.name} is larger than ${MAX_MIB} MiB: its largest file, ${largest}`);
  }
  const home = commonFolder(dirname(main), paths);
  const inBundle = (path: string): string => relative(home, path).replaceAll(sep, '/');
  const files = paths.map((path) => ({
    path: inBundle(path),
    isExecutable: isExecutable(path),
    data: readFileBounded(path, MAX_BYTES).toString('base64'),
  }));
  const bundle = { main: inBundle(main), files };
  return { kind, fingerprint: fingerprintOf(bundle), bundle, home };
}

/** Reads a bot whole. It throws if that bot cannot play, as when its program has an error. */
export async function snapshotBot(
  source: BotSource,
  options: SnapshotOptions = {},
): Promise<BotSnapshot> {
  if (source.kind === 'built-in') return source;
  const { trusted, entrants = [], exclude = [], onDiagnostics, shownFolder = '' } = options;
  const path =
    trusted && source.kind !== 'program' ? realpathSync(source.path) : placeOf(source.path);
  const { isForeign, check } = ownershipOf(path, source.ownsFolder, entrants, exclude);
  const tidy = (text: string): string =>
    text.replaceAll(join(dirname(path), sep), () => shownFolder);
  const tell = (text: string): void => onDiagnostics?.(tidy(text));
  try {
    return await read({ ...source, path, isForeign, check: trusted ? undefined : check, tell });
  } catch (error) {
    throw new Error(tidy(explainError(error)));
  }
}

/** The files of a bundle that are no longer in `home` as they were. */
export function changedFiles({ files }: Bundle, home: string): string[] {
  const isSame = (file: string, wanted: Buffer): boolean =>
    statSync(file).size === wanted.length && readFileSync(file).equals(wanted);
  return files
    .filter(
      ({ path, data }) => !attempt(() => isSame(join(home, path), Buffer.from(data, 'base64'))),
    )
    .map(({ path }) => path);
}
