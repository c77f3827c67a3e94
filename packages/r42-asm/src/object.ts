import { Memory } from '@bw/r42-vm';
import { checkInteger, isIntegerIn, isObject, throwBadArgument } from '@private/checks';

/** A word may be written signed or unsigned (ours). */
export const LOWEST_VALUE = -0x8000;
export const HIGHEST_VALUE = 0xffff;

/** A label or a constant of the program's own. */
export interface ObjectSymbol {
  readonly name: string;
  /** For a label, its offset from the start of the program. */
  readonly value: number;
  /** Whether the load address is to be added to `value`: true of labels. */
  readonly relocatable: boolean;
}

/** The words of one statement, and the line they come from. A macro's belong to its call. */
export interface LineSpan {
  readonly offset: number;
  readonly count: number;
  /** `.word` and `.space` give data. */
  readonly kind: 'instruction' | 'data';
  readonly file: string;
  /** From 1. */
  readonly line: number;
}

/** A file that a program was assembled from. */
export interface SourceFile {
  readonly file: string;
  readonly text: string;
}

/** An assembled program, not yet tied to an address. It is plain data. */
export interface R42Object {
  /** As they would be at address 0. */
  readonly words: Readonly<Uint16Array>;
  /** The offsets of the words to which the load address is added, in rising order. */
  readonly relocations: readonly number[];
  /** In order of definition, without those of `ioram.i` or those private to a macro. */
  readonly symbols: readonly ObjectSymbol[];
  /** The map from words to source lines, in rising order of offset. */
  readonly lines: readonly LineSpan[];
  /** The main file and those it includes, but not the built-in ones. */
  readonly sources: readonly SourceFile[];
}

function isList(list: unknown, isValid: (item: Record<string, unknown>) => boolean): boolean {
  return Array.isArray(list) && Array.from(list).every((item) => isObject(item) && isValid(item));
}

function areRelocations(list: unknown, size: number): boolean {
  return (
    Array.isArray(list) &&
    Array.from(list).every((offset, i) =>
      isIntegerIn(offset, i > 0 ? list[i - 1] + 1 : 0, size - 1),
    )
  );
}

function isSymbol({ name, value, relocatable }: Record<string, unknown>): boolean {
  return (
    typeof name === 'string' &&
    isIntegerIn(value, LOWEST_VALUE, Memory.Words) &&
    typeof relocatable === 'boolean'
  );
}

function areSpans(list: unknown, size: number, files: ReadonlySet<unknown>): boolean {
  let end = 0;
  return isList(list, ({ offset, count, kind, file, line }) => {
    if (!isIntegerIn(offset, end, size) || !isIntegerIn(count, 1, size - offset)) return false;
    end = offset + count;
    return (
      (kind === 'instruction' || kind === 'data') &&
      files.has(file) &&
      isIntegerIn(line, 1, 0xffffffff)
    );
  });
}

function hasWords(object: unknown): object is Record<string, unknown> & { words: Uint16Array } {
  return (
    isObject(object) &&
    Object.prototype.toString.call(object.words) === '[object Uint16Array]' &&
    (object.words as Uint16Array).length <= Memory.Words
  );
}

/** The first field that keeps a value from being an object, if any does. */
export function invalidField(object: unknown): keyof R42Object | undefined {
  if (!hasWords(object)) return 'words';
  const { words, relocations, symbols, sources, lines } = object;
  if (!areRelocations(relocations, words.length)) return 'relocations';
  if (!isList(symbols, isSymbol)) return 'symbols';
  if (!isList(sources, ({ file, text }) => typeof file === 'string' && typeof text === 'string'))
    return 'sources';
  const files = new Set((sources as SourceFile[]).map(({ file }) => file));
  return areSpans(lines, words.length, files) ? undefined : 'lines';
}

export function checkR42Object(object: R42Object): R42Object {
  const field = invalidField(object);
  if (!field) return object;
  if (field === 'words' && isObject(object?.words) && Array.isArray(object.relocations)) {
    throw new TypeError(
      'object must be an object with its words in a Uint16Array, which JSON loses: store it with encodeObject, and read it with decodeObject',
    );
  }
  return throwBadArgument(
    TypeError,
    'object',
    `an object from assemble or decodeObject, with sound ${field}`,
    object,
  );
}

/**
 * The statement that gave the word at `offset`, counted from the start of the program.
 *
 * @group Read programs back
 * @throws RangeError when `offset` is not an integer from 0 to FFFFh.
 * @example
 * ```ts
 * import { assemble, lineAt } from '@bw/r42-asm';
 *
 * const { object } = assemble('nop 5\nhalt: jnz 1, halt');
 * if (object) console.log(lineAt(object, 3)?.line); // 2
 * ```
 */
export function lineAt(object: R42Object, offset: number): LineSpan | undefined {
  if (!Array.isArray(object?.lines)) checkR42Object(object);
  checkInteger('offset', offset, 0, Memory.Words - 1);
  let [low, high] = [0, object.lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const span = object.lines[middle];
    if (offset < span.offset) high = middle;
    else if (offset >= span.offset + span.count) low = middle + 1;
    else return span;
  }
  return undefined;
}
