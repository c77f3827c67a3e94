/** Assembly text, or the bytes of a file in UTF-8, or in UTF-16 with a byte order mark. */
export type Source = string | Uint8Array;

/** The text with no DOS end mark, and `\n` for each line end. */
export function withPlainLineEnds(written: string): string {
  return (written.endsWith('\x1a') ? written.slice(0, -1) : written).replace(/\r\n?/g, '\n');
}

/** The lines of a decoded text. */
export function linesOf(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
