import { Memory } from '@bw/r42-vm';
import {
  ByteReader,
  ByteWriter,
  type DecodeFailure,
  demand,
  type FileFormat,
  refusing,
  unwrapFile,
  wrapFile,
} from '@private/bytes';
import {
  checkR42Object,
  invalidField,
  type LineSpan,
  type ObjectSymbol,
  type R42Object,
  type SourceFile,
} from './object.ts';

const FORMAT: FileFormat = {
  name: 'an R42 object',
  magic: 'R42O',
  version: 1,
  maxBodyBytes: 32 * 1024 * 1024,
};

/** What {@link decodeObject} gives. */
export type DecodedObject =
  | { readonly ok: true; readonly object: R42Object }
  | (DecodeFailure & { readonly object?: undefined });

const SPAN_KINDS: readonly LineSpan['kind'][] = ['instruction', 'data'];

/**
 * The bytes of a `.o` file, which every later release reads.
 *
 * @group Load and store objects
 * @throws TypeError when `object` is not from `assemble` or `decodeObject`.
 * @example
 * ```ts
 * import { assemble, encodeObject } from '@bw/r42-asm';
 *
 * const { object } = assemble('nop 5\nhalt: jnz 1, halt');
 * if (object) console.log(String.fromCharCode(...encodeObject(object).subarray(0, 4))); // R42O
 * ```
 */
export function encodeObject(object: R42Object): Uint8Array {
  const { words, relocations, symbols, sources, lines } = checkR42Object(object);
  const body = new ByteWriter().u32(words.length).words(words);
  body.u32(relocations.length).words(relocations);
  body.u32(symbols.length);
  for (const { name, value, relocatable } of symbols)
    body.text(name).u32(value).u8(Number(relocatable));
  body.u32(sources.length);
  for (const { file, text } of sources) body.text(file).text(text);
  const indexOf = new Map(sources.map(({ file }, index) => [file, index]));
  body.u32(lines.length);
  for (const { offset, count, kind, file, line } of lines) {
    body
      .u16(offset)
      .u32(count)
      .u8(SPAN_KINDS.indexOf(kind))
      .u32(indexOf.get(file) ?? 0)
      .u32(line);
  }
  return wrapFile(FORMAT, body.finish());
}

/** The list grows as it is read, so a false count runs out of bytes before it costs memory. */
function readList<T>(reader: ByteReader, readItem: () => T): T[] {
  const items: T[] = [];
  for (let left = reader.u32(); left > 0; left--) items.push(readItem());
  return items;
}

function readWords(reader: ByteReader): Uint16Array {
  const count = reader.u32();
  demand(
    count <= Memory.Words,
    `an object has ${Memory.Words} words at most, and this one claims ${count}`,
  );
  return reader.words(count);
}

function readSymbol(reader: ByteReader): ObjectSymbol {
  const [name, value, flag] = [reader.text(), reader.u32() | 0, reader.u8()];
  demand(flag <= 1, 'a symbol is of an unknown kind');
  return { name, value, relocatable: flag === 1 };
}

function readSpan(reader: ByteReader, sources: readonly SourceFile[]): LineSpan {
  return {
    offset: reader.u16(),
    count: reader.u32(),
    kind: SPAN_KINDS[reader.u8()],
    file: sources[reader.u32()]?.file,
    line: reader.u32(),
  };
}

/**
 * Reads a `.o` file.
 *
 * Bytes that are cut, altered or of another kind give `ok: false`, with a `reason` and a `message`.
 *
 * @group Load and store objects
 * @throws TypeError when `bytes` is not a `Uint8Array`.
 * @example
 * ```ts
 * import { assemble, decodeObject, encodeObject } from '@bw/r42-asm';
 *
 * const { object } = assemble('nop 5\nhalt: jnz 1, halt');
 * const decoded = decodeObject(object ? encodeObject(object) : new Uint8Array());
 * console.log(decoded.ok ? decoded.object.words.length : decoded.message); // 5
 * ```
 */
export function decodeObject(bytes: Uint8Array): DecodedObject {
  return refusing(() => {
    const reader = new ByteReader(unwrapFile(FORMAT, bytes).body);
    const words = readWords(reader);
    const relocations = Array.from(readWords(reader));
    const symbols = readList(reader, () => readSymbol(reader));
    const sources = readList(reader, () => ({ file: reader.text(), text: reader.text() }));
    const lines = readList(reader, () => readSpan(reader, sources));
    reader.end();
    const object = { words, relocations, symbols, lines, sources };
    const field = invalidField(object);
    demand(!field, `the object's ${field} are out of order or out of range`);
    return { ok: true, object } as const;
  });
}
