import { accessSync, constants, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { BOTS, type BotName, isBotName } from '@bw/bots';
import { errorCode, fileError, readFileBounded, UsageError } from '@private/shell';
import { kindOf, MAX_FILE_BYTES, wrongKind } from '../files/kinds.ts';
import { packProgram } from './program-bot.ts';

/** A bot as plain JSON, so that another thread or machine can start it. Paths are absolute. */
export type BotSpec =
  | { readonly kind: 'built-in'; readonly name: BotName }
  | {
      readonly kind: 'program';
      readonly name: string;
      readonly path: string;
      /** Its `.o` file, in base 64. */
      readonly object: string;
    }
  | { readonly kind: 'module' | 'executable'; readonly name: string; readonly path: string };

export const BOT_HELP: string = `a built-in name (${Object.keys(BOTS).join(', ')}), a .s or .o file for every robot to run, a JavaScript module, or an executable`;

function checkIsFile(argument: string): void {
  try {
    if (statSync(argument).isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
  } catch (error) {
    if (errorCode(error) === 'ENOENT' && !/[./\\]/.test(argument))
      throw new UsageError(`there is no bot called ${argument}. A bot is ${BOT_HELP}`);
    throw fileError('read', argument, error);
  }
}

function checkIsReadable(argument: string): void {
  try {
    accessSync(argument, constants.R_OK);
  } catch (error) {
    throw fileError('read', argument, error);
  }
}

function checkIsExecutable(argument: string): void {
  try {
    accessSync(argument, constants.X_OK);
  } catch {
    const bytes = statSync(argument).isFile() && readFileBounded(argument, MAX_FILE_BYTES);
    if (bytes && kindOf(bytes)) throw wrongKind(argument, bytes, 'a bot');
    const cure = /\.(c|cc|cpp|pas|pp)$/i.test(argument) ? 'compile it first' : 'see chmod +x';
    throw fileError('run', argument, `it is not executable (${cure})`);
  }
}

/** What an argument of the command line means. A built-in name wins over a file: write `./miner`. */
export function resolveBot(argument: string): BotSpec {
  if (isBotName(argument)) return { kind: 'built-in', name: argument };
  checkIsFile(argument);
  const file = { name: basename(argument), path: resolve(argument) };
  if (/\.[so]$/i.test(argument)) return { kind: 'program', ...file, object: packProgram(argument) };
  if (/\.[cm]?[jt]s$/i.test(argument)) {
    checkIsReadable(argument);
    return { kind: 'module', ...file };
  }
  checkIsExecutable(argument);
  return { kind: 'executable', ...file };
}
