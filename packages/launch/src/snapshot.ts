import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileError, readFileBounded } from '@private/shell';
import type { BotFile, BotSnapshot, BotSource, Bundle, BundledBot, OutsideKind } from './bot.ts';
import { checkRunnable, isExecutable } from './locate.ts';
import {
  isWithin,
  MAX_BUNDLE_BYTES,
  MAX_BUNDLE_FILES,
  ownerTest,
  ownFiles,
  placeOf,
  type Surroundings,
} from './own-files.ts';
import { packProgram } from './program-bot.ts';

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

export function fingerprintOf({ main, files }: Bundle): string {
  return sha256(
    JSON.stringify([main, files.map((file) => [file.path, file.isExecutable, file.data])]),
  );
}

function commonFolder(folder: string, paths: readonly string[]): string {
  const holdsAll = paths.every((path) => isWithin(folder, path));
  return holdsAll ? folder : commonFolder(dirname(folder), paths);
}

function bundleBot(source: BotFile, kind: OutsideKind, around: Surroundings): BundledBot {
  const paths = ownFiles(source, around);
  const bytes = paths.reduce((total, path) => total + statSync(path).size, 0);
  if (paths.length > MAX_BUNDLE_FILES || bytes > MAX_BUNDLE_BYTES) {
    const limits = `${MAX_BUNDLE_FILES} files or ${MAX_BUNDLE_BYTES / 2 ** 20} MiB`;
    throw fileError('run', source.path, `it is made of more than ${limits}`);
  }
  const home = commonFolder(dirname(paths[0]), paths);
  const inBundle = (path: string): string => relative(home, path).replaceAll(sep, '/');
  const files = paths.toSorted().map((path) => ({
    path: inBundle(path),
    isExecutable: isExecutable(path),
    data: readFileBounded(path, MAX_BUNDLE_BYTES).toString('base64'),
  }));
  const bundle = { main: inBundle(paths[0]), files };
  return { kind, fingerprint: fingerprintOf(bundle), bundle, home };
}

/** Whose a bot is, and what else is on the disk around it. */
export interface SnapshotOptions {
  /** Whether it is your own code, which may load files from anywhere. Default: `false`. */
  readonly trusted?: boolean;
  /** The `path` of every entrant, so that none is given another's files. Default: none. */
  readonly entrants?: readonly string[];
  /** Files and folders that are no bot's, such as a tournament's. Default: none. */
  readonly exclude?: readonly string[];
  /** Gets the assembler's warnings and errors. Default: they are dropped. */
  readonly onDiagnostics?: (text: string) => void;
}

/** Reads a bot whole. It throws if that bot cannot play, as when its program has an error. */
export async function snapshotBot(
  source: BotSource,
  options: SnapshotOptions = {},
): Promise<BotSnapshot> {
  const { trusted = false, entrants = [], exclude = [], onDiagnostics = () => {} } = options;
  const around = { isConfined: !trusted, entrants, resultsFolder: exclude[0] };
  if (source.kind === 'built-in') return source;
  const isOwn = around.isConfined ? ownerTest(placeOf(source.path), around) : undefined;
  // Reading a pipe would never end.
  const mayInclude = isOwn && ((path: string): boolean => isOwn(path) && statSync(path).isFile());
  if (mayInclude?.(realpathSync(source.path)) === false && !statSync(source.path).isDirectory())
    throw fileError('run', source.path, 'it is a pipe, or a link to a file that is not its own');
  if (source.kind === 'program') {
    const object = packProgram(source.path, { mayInclude, onDiagnostics });
    return { kind: 'program', fingerprint: sha256(object), object: object.toString('base64') };
  }
  checkRunnable(source);
  return bundleBot(source, source.kind, around);
}

/** The files of a bundle that are no longer in `home` as they were. */
export function changedFiles({ files }: Bundle, home: string): string[] {
  const isChanged = ({ path, data }: Bundle['files'][number]): boolean => {
    try {
      const file = join(home, path);
      const wanted = Buffer.from(data, 'base64');
      return statSync(file).size !== wanted.length || !readFileSync(file).equals(wanted);
    } catch {
      return true;
    }
  };
  return files.filter(isChanged).map(({ path }) => path);
}
