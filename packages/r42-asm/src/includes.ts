import { decodeText } from '@private/bytes/text';
import { checkBytes, checkObject, checkString, isObject, throwBadArgument } from '@private/checks';
import { BUILT_IN_INCLUDES } from './built-in.ts';
import { didYouMean } from './hints.ts';
import { AssemblyLimits } from './limits.ts';
import { Fault } from './report.ts';
import { type Source, withPlainLineEnds } from './source-text.ts';
import type { Token } from './syntax.ts';

/**
 * Finds the file that `.include "name"` means when it is written in the file `from`. It gives the
 * file's own name, which must be the same by whatever path it is reached, and its contents; or
 * `undefined` when there is no such file; or a `problem` when there is one that cannot be read.
 */
export type IncludeResolver = (
  name: string,
  from: string,
) => { readonly file: string; readonly source: Source } | { readonly problem: string } | undefined;

/** The files that a program may include: their contents by name, or a function that finds them. */
export type Includes = Readonly<Record<string, Source>> | IncludeResolver;

export interface LoadedFile {
  readonly file: string;
  /** Absent when the file is too large to be worth decoding. */
  readonly text?: string;
  readonly builtIn: boolean;
}

/** A CRLF in UTF-16 is the most bytes that one character of decoded text can take. */
const MOST_BYTES_PER_CHARACTER = 4;

export function loadFile(file: string, source: Source, argument: string): LoadedFile {
  if (typeof source !== 'string') {
    if (!ArrayBuffer.isView(source))
      throwBadArgument(TypeError, argument, 'a string or a Uint8Array', source);
    checkBytes(argument, source);
  }
  const fits = source.length <= AssemblyLimits.MaxSourceCharacters * MOST_BYTES_PER_CHARACTER;
  if (!fits) return { file, builtIn: false };
  const text = withPlainLineEnds(typeof source === 'string' ? source : decodeText(source));
  return { file, text, builtIn: false };
}

function resolvePath(from: string, name: string): string {
  const path = from.split(/[/\\]/).slice(0, -1);
  for (const part of name.split(/[/\\]/)) {
    if (part === '..' && path.length > 0 && path.at(-1) !== '..') path.pop();
    else if (part !== '.') path.push(part);
  }
  return path.join('/');
}

function resolverOf(files: Readonly<Record<string, Source>>): IncludeResolver {
  return (name, from) => {
    const file = [resolvePath(from, name), name].find((path) => Object.hasOwn(files, path));
    return file === undefined ? undefined : { file, source: files[file] };
  };
}

/** Makes the function that answers `.include`. It asks for, and decodes, each file only once. */
export function createFinder(includes: Includes): (path: Token) => LoadedFile {
  const resolve =
    typeof includes === 'function' ? includes : resolverOf(checkObject('includes', includes));
  const known = [...Object.keys(BUILT_IN_INCLUDES), ...Object.keys(includes)];
  const loaded = new Map<string, LoadedFile>();

  function find(path: Token): LoadedFile {
    const name = path.text.slice(1, -1);
    const found = resolve(name, path.line.file);
    if (found === undefined) {
      const file = name.toLowerCase() as keyof typeof BUILT_IN_INCLUDES;
      if (Object.hasOwn(BUILT_IN_INCLUDES, file))
        return { file, text: BUILT_IN_INCLUDES[file], builtIn: true };
      throw new Fault(
        'include-not-found',
        path,
        `there is no file ${path.text} to include`,
        didYouMean(name, known),
      );
    }
    if (!isObject(found))
      throwBadArgument(TypeError, 'what includes returns', 'an object or undefined', found);
    if ('problem' in found) {
      throw new Fault('include-not-found', path, `cannot include ${path.text}: ${found.problem}`);
    }
    return loadFile(
      checkString('an included file’s name', found.file),
      found.source,
      `includes[${path.text}]`,
    );
  }

  return (path) => {
    const key = path.text + path.line.file;
    const file = loaded.get(key) ?? find(path);
    loaded.set(key, file);
    return file;
  };
}
