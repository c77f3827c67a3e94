import { checkBytes } from '@private/checks';

/** Assembly text, or the bytes of a file in UTF-8, UTF-16 or Latin-1. */
export type Source = string | Uint8Array;

const UNITS_PER_CALL = 4096;

function textOf(units: Uint8Array | Uint16Array): string {
  let text = '';
  for (let at = 0; at < units.length; at += UNITS_PER_CALL) {
    text += String.fromCharCode(...units.subarray(at, at + UNITS_PER_CALL));
  }
  return text;
}

/** Where the high byte of each UTF-16 unit is, or `undefined` for a file of single bytes. */
function highByteIndex(bytes: Uint8Array): number | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 1;
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 0;
  // With no mark, the zero beside the first ASCII character gives it away.
  if (bytes.length % 2 !== 0 || (bytes[0] === 0) === (bytes[1] === 0)) return undefined;
  return bytes[0] === 0 ? 0 : 1;
}

function fromUtf16(bytes: Uint8Array, high: number): string {
  const units = new Uint16Array(bytes.length >> 1);
  for (let i = 0; i < units.length; i++) {
    units[i] = (bytes[2 * i + high] << 8) | bytes[2 * i + 1 - high];
  }
  // Half a unit is a cut file, which must not pass for a whole one.
  return textOf(units) + (bytes.length % 2 === 0 ? '' : '\ufffd');
}

const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

function fromUtf8(sequence: string): string {
  let point = sequence.charCodeAt(0) & (0x7f >> sequence.length);
  for (let i = 1; i < sequence.length; i++) point = (point << 6) | (sequence.charCodeAt(i) & 0x3f);
  const lowest = [0x80, 0x800, 0x10000][sequence.length - 2];
  return point < lowest || point > 0x10ffff ? sequence : String.fromCodePoint(point);
}

function fromBytes(bytes: Uint8Array): string {
  const high = highByteIndex(bytes);
  // Bytes that are no UTF-8 stay as they are, which is Latin-1, so a file may mix the two.
  if (high === undefined) return textOf(bytes).replace(UTF8_SEQUENCE, fromUtf8);
  return fromUtf16(bytes, high);
}

/**
 * The text that the assembler sees in a file: no byte order mark or DOS end mark, and every line,
 * the last included, ended by `\n`. Bytes may be UTF-8, UTF-16 or Latin-1.
 */
export function decodeSource(source: Source): string {
  let text = typeof source === 'string' ? source : fromBytes(checkBytes('source', source));
  if (text.startsWith('\ufeff')) text = text.slice(1);
  if (text.endsWith('\x1a')) text = text.slice(0, -1);
  text = text.replace(/\r\n?/g, '\n');
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}

/** The lines of a decoded text. */
export function linesOf(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
