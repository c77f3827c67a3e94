import { realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import {
  AssemblyLimits,
  assemble,
  decodeObject,
  formatDiagnostics,
  type IncludeResolver,
  type R42Object,
} from '@bw/r42-asm';
import { errorCode, explainError, fileError, readFileBounded, UserError } from '@private/shell';
import { counted } from '../terminal/format.ts';
import { accepted, kindOf, MAX_FILE_BYTES, wrongKind } from './kinds.ts';

/** A CRLF in UTF-16 takes four bytes for one character. */
const MAX_SOURCE_BYTES = 4 * AssemblyLimits.MaxSourceCharacters;

/** A file in a folder that cannot be entered is not reported as missing. */
function isThere(path: string): boolean {
  try {
    statSync(path);
    return true;
  } catch (error) {
    if (errorCode(error) === 'EACCES') throw fileError('read', path, error);
    return false;
  }
}

/** Looks beside the including file, then in each folder. */
function includesFromDisk(main: string, folders: readonly string[]): IncludeResolver {
  // A file keeps the first name that it was reached by, or a cycle through links would go unseen.
  const names = new Map<string, string>();
  const nameOf = (path: string): string => {
    const real = realpathSync(path);
    if (!names.has(real)) names.set(real, real === realpathSync(main) ? main : path);
    return names.get(real) ?? path;
  };
  return (name, from) => {
    const written = name.replaceAll('\\', '/');
    const places = isAbsolute(written)
      ? [written]
      : [dirname(from), ...folders].map((folder) => join(folder, written));
    try {
      const path = places.find(isThere);
      if (path === undefined) return undefined;
      return { file: nameOf(path), source: readFileBounded(path, MAX_SOURCE_BYTES) };
    } catch (error) {
      return { problem: explainError(error) };
    }
  };
}

/** Assembles a `.s` file. Diagnostics go to the error stream, and errors then throw. */
export function assembleFile(
  path: string,
  includeFolders: readonly string[] = [],
  strict: boolean = false,
): R42Object {
  const source = readFileBounded(path, MAX_SOURCE_BYTES);
  if (kindOf(source) !== undefined) throw wrongKind(path, source, 'R42 source');
  const includes = includesFromDisk(path, includeFolders);
  const result = assemble(source, { file: path, includes, strict });
  if (result.diagnostics.length > 0)
    process.stderr.write(`${formatDiagnostics(result.diagnostics)}\n`);
  if (result.ok) return result.object;
  const errors = result.diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new UserError(`${counted(errors.length, 'error')} in ${path}`);
  throw new UserError(
    `${counted(result.diagnostics.length, 'warning')} in ${path}, and --strict allows none`,
  );
}

export function readObject(path: string): R42Object {
  const bytes = readFileBounded(path, MAX_FILE_BYTES);
  return accepted(path, bytes, 'an R42 object', decodeObject(bytes)).object;
}

/** A `.o` file, or else source. */
export function readProgram(path: string, includeFolders: readonly string[] = []): R42Object {
  return /\.o$/i.test(path) ? readObject(path) : assembleFile(path, includeFolders);
}
