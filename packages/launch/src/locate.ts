import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { BOTS, isBotName } from '@bw/bots';
import { errorCode, fileError, readFileBounded } from '@private/shell';
import { kindOf, MAX_FILE_BYTES, wrongKind } from '@private/shell/game-files';
import { attempt } from './attempt.ts';
import type { BotFile, BotSource } from './bot.ts';

export const BOT_HELP: string = `a built-in name (${Object.keys(BOTS).join(', ')}), a .s or .o file for every robot to run, a JavaScript module, an executable, or a folder that holds one`;

const EXECUTABLES = process.platform === 'win32' ? ['bot.exe', 'bot.cmd'] : ['bot', 'bot.sh'];
/** In a folder, the first of these is the bot. */
const MAIN_FILES = [...EXECUTABLES, 'bot.mjs', 'bot.js', 'bot.cjs', 'bot.ts', 'bot.py'];
const LONE_PROGRAM = 'robot.s';
const COMPILED_SOURCES = ['bot.c', 'bot.pas'];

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

/** A project that is not compiled yet must not pass for its robots' program alone. */
function mainFileOf(folder: string): string {
  const paths = [...MAIN_FILES, ...COMPILED_SOURCES, LONE_PROGRAM].map((name) =>
    join(folder, name),
  );
  return paths.find((path) => existsSync(path) && !isFolder(path)) ?? folder;
}

/** What an argument of the command line names. A built-in name wins over a file: write `./miner`. */
export function locateBot(argument: string): BotSource {
  if (isBotName(argument)) return { kind: 'built-in', name: argument };
  const ownsFolder = isFolder(argument);
  const path = ownsFolder ? mainFileOf(argument) : argument;
  return { kind: kindOfFile(path), name: basename(resolve(argument)), path, ownsFolder };
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

const isPython = (path: string): boolean => /\.py$/i.test(path);

/**
 * Whether a script must be given to Python. Archives lose the mark of an executable, and Windows
 * editors spoil the first line with a CRLF or a byte order mark.
 */
export function needsPython(path: string): boolean {
  if (!isPython(path)) return false;
  const text = attempt(() => readFileBounded(path, MAX_FILE_BYTES).toString('latin1')) ?? '';
  return !(isExecutable(path) && /^#![^\r\n]+\n/.test(text));
}

/** Throws unless the module or the executable could be started. */
export function checkRunnable({ kind, path }: BotFile): void {
  if (isFolder(path))
    throw fileError('run', path, `it is a folder with no bot.mjs, bot.py, bot or ${LONE_PROGRAM}`);
  if (kind === 'module' || isPython(path)) {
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
