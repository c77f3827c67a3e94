import { programBot } from '@bw/bots';
import {
  type AssembleOptions,
  AssemblyLimits,
  assemble,
  decodeObject,
  encodeObject,
  formatDiagnostics,
  type R42Object,
} from '@bw/r42-asm';
import type { Bot } from '@bw/server-core';
import { counted } from '@private/checks';
import { explainError, readFileBounded } from '@private/shell';
import { accepted, MAX_FILE_BYTES, readSource } from '@private/shell/game-files';

interface ProgramOptions extends Pick<AssembleOptions, 'strict' | 'defines'> {
  /** Where else to look for included files. */
  readonly folders?: readonly string[];
  /** Is given the real path of each included file, and throws if the bot may not have it. */
  readonly checkInclude?: (path: string) => void;
  /** Gets the assembler's warnings and errors, as it formats them. */
  readonly onDiagnostics: (text: string) => void;
}

/** Reads a `.o` file, and assembles any other. */
export function readProgram(path: string, options: ProgramOptions): R42Object {
  if (/\.o$/i.test(path)) {
    const bytes = readFileBounded(path, MAX_FILE_BYTES);
    return accepted(path, bytes, 'an R42 object', decodeObject(bytes)).object;
  }
  const { strict, defines, onDiagnostics, ...including } = options;
  const maxCharacters = AssemblyLimits.MaxSourceCharacters;
  const { source, includes } = readSource(path, { ...including, maxCharacters });
  const { object, diagnostics } = assemble(source, { file: path, includes, strict, defines });
  if (diagnostics.length > 0) onDiagnostics(formatDiagnostics(diagnostics));
  if (object) return object;
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) throw new Error(`${counted(errors, 'error')} in ${path}`);
  throw new Error(`${counted(diagnostics.length, 'warning')} in ${path}, and --strict allows none`);
}

/** A `.s` or `.o` file as the bytes of an object. A kit that no robot can have is refused now. */
export function packProgram(path: string, options: ProgramOptions): Buffer {
  const object = readProgram(path, options);
  try {
    programBot(object);
  } catch (error) {
    throw new Error(`${path}: ${explainError(error)}`);
  }
  // Comments and paths make no difference to a match.
  return Buffer.from(encodeObject({ ...object, sources: [], lines: [] }));
}

export function packedProgramBot(base64: string): Bot {
  const decoded = decodeObject(Buffer.from(base64, 'base64'));
  if (!decoded.ok) throw new Error(decoded.message);
  return programBot(decoded.object);
}
