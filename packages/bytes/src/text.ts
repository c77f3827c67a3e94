import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { utf8toString } from '@exodus/bytes/utf8.js';
import { utf16toStringLoose } from '@exodus/bytes/utf16.js';

function utf16Order(bytes: Uint8Array): 'uint8-le' | 'uint8-be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'uint8-le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'uint8-be';
  // With no mark, the zero beside the first ASCII character gives it away.
  if (bytes.length % 2 !== 0 || (bytes[0] === 0) === (bytes[1] === 0)) return undefined;
  return bytes[0] === 0 ? 'uint8-be' : 'uint8-le';
}

function asUtf8(latin1: string): string {
  try {
    return utf8toString(latin1fromString(latin1));
  } catch {
    return latin1;
  }
}

/**
 * The text of a file, without its byte order mark. It reads what the first release read and no
 * more: UTF-16, UTF-8, and Latin-1 wherever the bytes are no UTF-8. Cores may run where there is
 * no `TextDecoder`, hence the library.
 */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  const text = order
    ? // Half a unit is a cut file, which must not pass for a whole one.
      utf16toStringLoose(bytes.subarray(0, bytes.length & ~1), order) +
      '\ufffd'.repeat(bytes.length % 2)
    : latin1toString(bytes).replace(/\xef\xbb\xbf|[\x80-\xff]+/g, asUtf8);
  return text.replace(/^\ufeff/, '');
}
