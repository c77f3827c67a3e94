import { decodeText } from '@private/bytes/text';
import { checkBytes } from '@private/checks';

/** Assembly text, or the bytes of a file in UTF-8, UTF-16 or Latin-1. */
export type Source = string | Uint8Array;

/**
 * The text that the assembler sees in a file: no byte order mark or DOS end mark, and every line,
 * the last included, ended by `\n`. Bytes may be UTF-8, UTF-16 or Latin-1.
 */
export function decodeSource(source: Source): string {
  let text = typeof source === 'string' ? source : decodeText(checkBytes('source', source));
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
