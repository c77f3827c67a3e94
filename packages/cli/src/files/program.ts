import {
  type AssembleOptions,
  AssemblyLimits,
  assemble,
  decodeObject,
  formatDiagnostics,
  type R42Object,
} from '@bw/r42-asm';
import { counted } from '@private/checks';
import { readFileBounded, UserError } from '@private/shell';
import { accepted, MAX_FILE_BYTES, readSource } from '@private/shell/game-files';

/** Assembles a `.s` file. Diagnostics go to the error stream, and errors then throw. */
export function assembleFile(
  path: string,
  includeFolders: readonly string[] = [],
  options: Pick<AssembleOptions, 'strict' | 'defines'> = {},
): R42Object {
  const maxCharacters = AssemblyLimits.MaxSourceCharacters;
  const { source, includes } = readSource(path, { maxCharacters, folders: includeFolders });
  const result = assemble(source, { ...options, file: path, includes });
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
