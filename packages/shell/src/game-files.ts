// How the commands and the tournament runner tell, read and write the files of Bubble World.
import { realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { errorCode, explainError, fileError, type UserError } from './errors.ts';
import { readFileBounded } from './read-file.ts';

/** Above the largest file of any format, each of which has a tighter limit of its own. */
export const MAX_FILE_BYTES: number = 192 * 1024 * 1024;

const KINDS = {
  BWRP: 'a replay',
  BWWD: 'a saved world',
  BWMP: 'a map',
  R42O: 'an R42 object',
  '\x89PNG': 'a PNG picture',
} as const;

export type FileKind = (typeof KINDS)[keyof typeof KINDS];

/** What a file is, by its first bytes and never by its name. */
export function kindOf(bytes: Uint8Array): FileKind | undefined {
  return KINDS[String.fromCharCode(...bytes.subarray(0, 4)) as keyof typeof KINDS];
}

export function wrongKind(path: string, bytes: Uint8Array, wanted: string): UserError {
  const kind = bytes.length === 0 ? 'empty' : kindOf(bytes);
  return fileError('read', path, kind ? `it is ${kind}, not ${wanted}` : `it is not ${wanted}`);
}

type Decoded =
  { readonly ok: true } | { readonly ok: false; readonly reason: string; readonly message: string };

/** What a decoder gave, or its refusal as an error that names the file. */
export function accepted<Result extends Decoded>(
  path: string,
  bytes: Uint8Array,
  wanted: string,
  result: Result,
): Extract<Result, { ok: true }> {
  const decoded: Decoded = result;
  if (decoded.ok) return result as Extract<Result, { ok: true }>;
  if (decoded.reason === 'wrong-format' || bytes.length === 0) throw wrongKind(path, bytes, wanted);
  throw fileError('read', path, decoded.message);
}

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

type Included = { file: string; source: Uint8Array } | { problem: string } | undefined;

interface SourceLimits {
  readonly maxCharacters: number;
  /** Where to look for an included file that is not beside the one that names it. */
  readonly folders?: readonly string[];
  /** Is given the real path of each included file, and throws if it may not be read. */
  readonly checkInclude?: (path: string) => void;
}

/** A `.s` file, and the `includes` option that lets the assembler read those that it names. */
export function readSource(
  main: string,
  { maxCharacters, folders = [], checkInclude }: SourceLimits,
): { source: Uint8Array; includes: (name: string, from: string) => Included } {
  // A CRLF in UTF-16 takes four bytes for one character.
  const read = (path: string): Uint8Array => readFileBounded(path, 4 * maxCharacters);
  const source = read(main);
  if (kindOf(source) !== undefined) throw wrongKind(main, source, 'R42 source');
  // A file keeps the first name that it was reached by, or a cycle through links would go unseen.
  const names = new Map<string, string>();
  function includes(name: string, from: string): Included {
    const written = name.replaceAll('\\', '/');
    const places = isAbsolute(written)
      ? [written]
      : [dirname(from), ...folders].map((folder) => join(folder, written));
    try {
      const path = places.find(isThere);
      if (path === undefined) return undefined;
      const real = realpathSync(path);
      checkInclude?.(real);
      if (!names.has(real)) names.set(real, real === realpathSync(main) ? main : path);
      return { file: names.get(real) ?? path, source: read(path) };
    } catch (error) {
      return { problem: explainError(error) };
    }
  }
  return { source, includes };
}

/** A line of JSON that a terminal only shows: `JSON.stringify` lets some control codes through. */
export function jsonText(value: unknown, indent?: number): string {
  const escaped = JSON.stringify(value, undefined, indent).replace(
    /[\x7f-\x9f\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${escaped}\n`;
}
