// Which files belong to a module or an executable. docs/tournaments.md states the rule.
import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { readFileBounded } from '@private/shell';
import { attempt } from './attempt.ts';
import type { BotFile } from './bot.ts';
import { isExecutable } from './locate.ts';

export const MAX_BUNDLE_BYTES: number = 32 * 1024 * 1024;
export const MAX_BUNDLE_FILES = 2000;

/** What else is on the disk around a bot. */
export interface Surroundings {
  /** Whether the bot is untrusted, and so must be given nothing that is not its own. */
  readonly isConfined: boolean;
  /** The files of all the entrants. */
  readonly entrants: readonly string[];
  readonly resultsFolder?: string;
}

/** Text in quotes, and bare words: a script or a compiled program names its files either way. */
const NAMES = [/(?<=["'`])[^"'`\n\0]{1,200}(?=["'`])/g, /[\p{L}\p{N}_./-]{1,200}/gu];
/** What `require` and Python's `import` add to a name. */
const IMPLIED_ENDINGS = ['', '.js', '.cjs', '.json', '.ts', '.py', '/index.js', '/__init__.py'];
const CODE_FILE = /\.(?:[cm]?[jt]s|json|py|[sio]|wasm)$/i;
const SAVED_MATCH = /\.bw[rw]$/i;

export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

const statOf = (path: string): Stats | undefined => attempt(() => statSync(path));

/** Links are followed as far as the file's folder: the file itself may be a link to a rival's. */
export function placeOf(path: string): string {
  const folder = dirname(resolve(path));
  return join(attempt(() => realpathSync(folder)) ?? folder, basename(path));
}

/** Tells whether a real path is in the bot's folder, and neither a rival's nor the results'. */
export function ownerTest(main: string, around: Surroundings): (path: string) => boolean {
  const rivals = around.entrants.map(placeOf).filter((path) => path !== main);
  const folders = [...rivals.map(dirname), ...resultsOf(around)];
  const foreign = [...rivals, ...folders.filter((folder) => !isWithin(folder, main))];
  return (path) => isWithin(dirname(main), path) && !foreign.some((each) => isWithin(each, path));
}

function resultsOf({ resultsFolder }: Surroundings): string[] {
  if (resultsFolder === undefined) return [];
  return [attempt(() => realpathSync(resultsFolder)) ?? resolve(resultsFolder)];
}

function isFolderShared(main: string, ownsFolder: boolean, around: Surroundings): boolean {
  const rivals = around.entrants.map(placeOf).filter((path) => path !== main);
  const others = [...rivals, ...resultsOf(around), ...(ownsFolder ? [] : [process.cwd()])];
  return others.some((path) => isWithin(dirname(main), path));
}

/** Every file under a folder, or none if they are over the limits. */
function wholeFolder(top: string, takes: (path: string) => boolean): string[] {
  const files: string[] = [];
  const folders = [top];
  let bytes = 0;
  for (const folder of folders) {
    const names = attempt(() => readdirSync(folder)) ?? [];
    if (names.includes('tournament.json')) continue;
    for (const name of names.filter((each) => !each.startsWith('.') && !SAVED_MATCH.test(each))) {
      const path = join(folder, name);
      const stats = statOf(path);
      if (!stats || !takes(path)) continue;
      if (stats.isDirectory()) folders.push(path);
      if (stats.isFile()) {
        files.push(path);
        bytes += stats.size;
      }
      if (bytes > MAX_BUNDLE_BYTES || files.length + folders.length > MAX_BUNDLE_FILES) return [];
    }
  }
  return files;
}

function* pathsNamedIn(file: string): Generator<string> {
  const text = readFileBounded(file, MAX_BUNDLE_BYTES).toString();
  const stemOf = (name: string): string => name.replace(/^\.\//, '').split(/[./]/)[0];
  // A compiled program has thousands of words, and few begin like a file beside it.
  const stems = new Set(['', ...readdirSync(dirname(file)).map(stemOf)]);
  for (const word of new Set(NAMES.flatMap((pattern) => text.match(pattern) ?? []))) {
    // As in `$folder/robot.o`, and in Python's `package.module`.
    const readings = [word, word.slice(word.indexOf('/') + 1), word.replaceAll('.', '/')];
    for (const name of new Set(readings)) {
      if (name.startsWith('/') || !stems.has(stemOf(name))) continue;
      yield* IMPLIED_ENDINGS.map((ending) => join(dirname(file), name + ending));
    }
  }
}

/** The bot's file, those that it names, and so on. */
function namedFiles(main: string, takes: (path: string) => boolean): string[] {
  const files = new Set([main]);
  for (const file of files) {
    for (const path of pathsNamedIn(file)) {
      if (files.size <= MAX_BUNDLE_FILES && statOf(path)?.isFile() && takes(path)) files.add(path);
    }
  }
  return [...files];
}

/** The nearest `package.json`, which says whether `.js` files are modules. */
function manifestOf(main: string, folder = dirname(main)): string[] {
  if (!/\.[jt]s$/i.test(main)) return [];
  const path = join(folder, 'package.json');
  if (statOf(path)?.isFile()) return [path];
  return dirname(folder) === folder ? [] : manifestOf(main, dirname(folder));
}

function trustedFiles(main: string, around: Surroundings): string[] {
  const folder = dirname(main);
  const isOwn = ownerTest(main, around);
  const isWritten = (path: string): boolean =>
    !relative(folder, path).split(sep).includes('node_modules');
  const whole = wholeFolder(folder, (path) => isOwn(path) && isWritten(path));
  return [...namedFiles(main, isWritten), ...whole, ...manifestOf(main)];
}

function confinedFiles(main: string, ownsFolder: boolean, around: Surroundings): string[] {
  const isInside = ownerTest(main, around);
  const isOwn = (path: string): boolean => isInside(path) && isInside(realpathSync(path));
  const isShared = isFolderShared(main, ownsFolder, around);
  const whole = isShared ? [] : wholeFolder(dirname(main), isOwn);
  if (whole.length > 0) return [main, ...whole];
  const isCode = (path: string): boolean => CODE_FILE.test(path) || isExecutable(path);
  const named = namedFiles(main, (path) => isOwn(path) && (!isShared || isCode(path)));
  return [...named, ...manifestOf(main).filter(isOwn)];
}

/** The absolute paths of a bot's files, the main one first. */
export function ownFiles({ path, ownsFolder }: BotFile, around: Surroundings): string[] {
  const files = around.isConfined
    ? confinedFiles(placeOf(path), ownsFolder, around)
    : trustedFiles(realpathSync(path), around);
  return [...new Set(files)];
}
