import { constants } from 'node:os';
import { getSystemErrorMap } from 'node:util';
import { safeText } from './text.ts';

export const ExitCode = { Failure: 1, Usage: 2 } as const;

const SIGNALLED = 128;

/** The code by which shells report death by that signal. */
export function exitCodeOf(signal: NodeJS.Signals): number {
  return SIGNALLED + constants.signals[signal];
}

/** A failure that the user can act on. `runProgram` prints its message, and exits with 1. */
export class UserError extends Error {
  readonly exitCode: number = ExitCode.Failure;
}

/** A command line that makes no sense. `runProgram` prints its message, and exits with 2. */
export class UsageError extends UserError {
  override readonly exitCode: number = ExitCode.Usage;
}

// Only where the system's own wording would puzzle someone.
const PLAIN_WORDS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'a part of the path is not a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the disk is read-only',
  ELOOP: 'its symbolic links form a loop',
  EEXIST: 'it already exists',
  ENOTEMPTY: 'the folder is not empty',
};

/** The `code` of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

function systemWords(error: unknown): string | undefined {
  const code = errorCode(error);
  if (code === undefined) return undefined;
  if (Object.hasOwn(PLAIN_WORDS, code)) return PLAIN_WORDS[code];
  return [...getSystemErrorMap().values()].find(([name]) => name === code)?.[1];
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What went wrong, in plain words and with no stack trace. A system error names its path. */
export function explainError(error: unknown): string {
  const words = systemWords(error);
  if (words === undefined) return messageOf(error);
  const { path } = error as NodeJS.ErrnoException;
  return path === undefined ? words : `${safeText(path)}: ${words}`;
}

/** `cannot read map.png: permission denied`. The system's error stays in `cause`. */
export function fileError(verb: string, path: string, cause: unknown): UserError {
  const words = systemWords(cause) ?? messageOf(cause);
  return new UserError(`cannot ${verb} ${safeText(path) || '""'}: ${words}`, { cause });
}
