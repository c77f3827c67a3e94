import { describe } from '@private/checks';
import type { MarkedEnds } from '../infer-ends.ts';
import { failure, type MazeResult } from '../result.ts';

/** The lines of a drawing without its blank margins, and where they began in the text. */
export interface Drawing {
  readonly lines: readonly string[];
  readonly firstLine: number;
  readonly indent: number;
}

/** Room for the largest maze in any notation: a header, and rooms that are several lines high. */
const MAX_LINES = 16_384;

/** What an open cell may hold: blanks, the marks of a path, and the letters of the ends. */
export const FLOOR_GLYPHS = ' \u00a0.·*+SsEePG';

export function cropMargins(text: string): Drawing | undefined {
  // A byte order mark counts as a blank for trimming, but must not count as indentation.
  const body = text.replace(/^\ufeff/, '').trimEnd();
  const lineBreak = /\r?\r\n|[\r\n]/g;
  const margin = body.slice(0, body.length - body.trimStart().length);
  const top = Math.max(margin.lastIndexOf('\n'), margin.lastIndexOf('\r')) + 1;
  let firstLine = 1;
  while (lineBreak.test(margin)) firstLine++;
  const lines = body
    .slice(top)
    .split(lineBreak, MAX_LINES + 1)
    .map((line) => line.trimEnd());
  if (lines.length > MAX_LINES) return undefined;
  const indents = lines.filter(Boolean).map((line) => line.length - line.trimStart().length);
  const indent = indents.length > 0 ? Math.min(...indents) : 0;
  return { lines: lines.map((line) => line.slice(indent)), firstLine, indent };
}

export function malformed(drawing: Drawing, y: number, x: number, problem: string): MazeResult {
  const place = `line ${drawing.firstLine + y}, column ${drawing.indent + x + 1}`;
  return failure('damaged', `${place}: ${problem}`);
}

/** The failure at the first blank line, or at the first character that is not one of `known`. */
export function findBadCharacter(
  drawing: Drawing,
  known: string,
  named: string,
): MazeResult | undefined {
  const unknown = new RegExp(`[^${known}]`, 'u');
  for (const [y, line] of drawing.lines.entries()) {
    if (!line) {
      return malformed(drawing, y, 0, 'a blank line in the maze (write an open row as dots)');
    }
    const found = unknown.exec(line);
    if (found)
      return malformed(drawing, y, found.index, `${describe(found[0])} is none of ${named}`);
  }
  return undefined;
}

/**
 * Notes a glyph that is the letter of an end, and tells what is wrong with it, if anything. A
 * micromouse's goal is several cells marked `G`, of which the first will do.
 */
export function markEnd(ends: MarkedEnds, glyph: string, cell: number): string | undefined {
  const end = 'SsP'.includes(glyph) ? 'start' : 'EeG'.includes(glyph) ? 'exit' : undefined;
  if (!end) return undefined;
  if (ends[end] !== undefined && glyph !== 'G') return `a second "${glyph.toUpperCase()}"`;
  ends[end] ??= cell;
  return undefined;
}
