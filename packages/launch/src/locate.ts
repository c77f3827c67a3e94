import { accessSync, constants, existsSync, lstatSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { BOTS, isBotName } from '@bw/bots';
import { errorCode, fileError, readFileBounded } from '@private/shell';
import { kindOf, MAX_FILE_BYTES, wrongKind } from '@private/shell/game-files';
import { attempt } from './attempt.ts';
import type { BotFile, BotSource } from './bot.ts';
import { isTournament, listFolder } from './own-files.ts';
import { isExecutable, isScript } from './scripts.ts';

export const BOT_HELP: string = `a built-in name (${Object.keys(BOTS).join(', ')}), a .s or .o file for every robot to run, a JavaScript or TypeScript module, an executable, or a folder that holds one`;

const EXECUTABLES = process.platform === 'win32' ? ['bot.exe', 'bot.cmd'] : ['bot', 'bot.sh'];
/** In a folder, the first of these is the bot. */
export const MAIN_FILES: readonly string[] = [
  ...EXECUTABLES,
  'bot.mjs',
  'bot.js',
  'bot.cjs',
  'bot.ts',
  'bot.py',
];
const COMPILED_SOURCES = ['bot.c', 'bot.pas'];
const LONE_PROGRAM = 'robot.s';
/** What cannot be a central computer: R42 files, documents, pictures, saved matches and tests. */
const NOT_A_COMPUTER =
  /\.([sio]|inc|lst|md|txt|pdf|docx?|odt|png|jpe?g|gif|svg|bw[rwm]|csv|json|log|bak|ini|db|test\.\w+)$|^(readme|licen[cs]e|makefile)$|~$/i;

function kindOfFile(path: string): BotFile['kind'] {
  if (/\.[so]$/i.test(path)) return 'program';
  return /\.[cm]?[jt]s$/i.test(path) ? 'module' : 'executable';
}

function isFolder(argument: string): boolean {
  try {
    return statSync(argument).isDirectory();
  } catch (error) {
    if (errorCode(error) === 'ENOENT' && !/[./\\]/.test(argument))
      throw new RangeError(`there is no bot called ${argument}. A bot is ${BOT_HELP}`);
    throw fileError('read', argument, error);
  }
}

/** A file that may be meant as the bot, under a name that does not count. */
function possibleComputer(folder: string): string | undefined {
  const takes = (path: string): boolean => basename(path) !== 'node_modules' && !isTournament(path);
  // The name may be published, and a link could lead to the organiser's files.
  for (const path of listFolder(folder, takes, lstatSync))
    if (!NOT_A_COMPUTER.test(basename(path))) return relative(folder, path);
  return undefined;
}

/** A misnamed or uncompiled project must not pass for its robots' program alone. */
function mainFileOf(folder: string): string | undefined {
  const find = (names: readonly string[]): string | undefined =>
    names.map((name) => join(folder, name)).find((path) => existsSync(path) && !isFolder(path));
  const main = find([...MAIN_FILES, ...COMPILED_SOURCES]);
  return main ?? (attempt(() => possibleComputer(folder)) ? undefined : find([LONE_PROGRAM]));
}

/** What an argument of the command line names. It throws a `RangeError` if that is not clear. */
export function locateBot(argument: string): BotSource {
  const name = argument.replace(/^built-in:/, '');
  if (isBotName(name)) {
    if (name !== argument || !existsSync(name)) return { kind: 'built-in', name };
    throw new RangeError(
      `${name} is ambiguous: write ./${name} for the one in this folder, or built-in:${name}`,
    );
  }
  const ownsFolder = isFolder(argument);
  const path = (ownsFolder && mainFileOf(argument)) || argument;
  const kind = isFolder(path) ? 'executable' : kindOfFile(path);
  return { kind, name: basename(resolve(argument)), path, ownsFolder };
}

/** Throws unless the module or the executable could be started. */
export function checkRunnable({ kind, path }: BotFile): void {
  if (isFolder(path)) {
    const other = possibleComputer(path);
    const names = `${MAIN_FILES.join(', ')}, or ${LONE_PROGRAM} with no other code`;
    throw fileError(
      'run',
      path,
      `it is a folder with no bot${other ? `: ${other} is not` : ', which is'} one of ${names}`,
    );
  }
  if (kind === 'module' || isScript(path)) {
    try {
      accessSync(path, constants.R_OK);
    } catch (error) {
      throw fileError('read', path, error);
    }
  } else if (!isExecutable(path)) {
    const bytes = statSync(path).isFile() && readFileBounded(path, MAX_FILE_BYTES);
    if (bytes && kindOf(bytes)) throw wrongKind(path, bytes, 'a bot');
    const hint = /\.(c|cc|cpp|pas|pp)$/i.test(path) ? 'compile it first' : 'see chmod +x';
    throw fileError('run', path, `it is not executable (${hint})`);
  }
}
