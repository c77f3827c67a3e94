import { describe } from '@private/checks';
import type { MarkedEnds } from '../ends.ts';
import { failure, type MazeResult } from '../result.ts';

/** The options of {@link mazeFromText}. Each names one character, or several that mean the same. */
export interface ReadTextOptions {
  /** With this, every other character is floor or an end. Default: the notation's own. */
  readonly wall?: string;
  /** Default: `'SsPA'`. */
  readonly start?: string;
  /** Where several cells have it, the exit is the one nearest the start. Default: `'EeGB'`. */
  readonly exit?: string;
}

/** The lines of a drawing without its blank margins, and where they began in the text. */
export interface Drawing {
  readonly lines: readonly string[];
  readonly firstLine: number;
  readonly indent: number;
  readonly glyphs: ReadTextOptions;
}

/** Room for the largest maze in any notation: a header, and rooms that are several lines high. */
const MAX_LINES = 16_384;

const STARTS = 'SsPA';
const EXITS = 'EeGB';
/** What an open cell may hold besides an end: a blank, or the mark of a path. */
export const FLOOR_GLYPHS = ' .·*+';

export function cropMargins(text: string, glyphs: ReadTextOptions): Drawing | undefined {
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
  return { lines: lines.map((line) => line.slice(indent)), firstLine, indent, glyphs };
}

export function malformed(
  drawing: Drawing,
  y: number,
  x: number,
  problem: string,
): MazeResult<never> {
  const place = `line ${drawing.firstLine + y}, column ${drawing.indent + x + 1}`;
  return failure('damaged', `${place}: ${problem}`);
}

/**
 * The failure at the first blank line, or at the first character that is not an end, one of those
 * `listed` in the message, or one of the `others`.
 */
export function findBadCharacter(
  drawing: Drawing,
  listed: string,
  others = '',
): MazeResult<never> | undefined {
  const { wall, start = '', exit = '' } = drawing.glyphs;
  const known = (listed + others + STARTS + EXITS + start + exit).replace(/[\\\]-]/g, '\\$&');
  // A tab is no cell, as it has no certain width.
  const unknown = new RegExp(`(?![${known}])${wall ? '\\p{Cc}' : '.'}`, 'su');
  for (const [y, line] of drawing.lines.entries()) {
    if (!line) {
      return malformed(drawing, y, 0, 'a blank line in the maze (write an open row as dots)');
    }
    const found = unknown.exec(line);
    if (!found) continue;
    const advice = 'name your own characters for the wall, the start and the exit';
    const problem = `${describe(found[0])} is none of "${listed}": ${advice}`;
    return malformed(drawing, y, found.index, problem);
  }
  return undefined;
}

/** Notes a glyph that marks an end, and tells what is wrong with it, if anything. */
export function markEnd(
  { glyphs }: Drawing,
  ends: MarkedEnds,
  glyph: string,
  cell: number,
): string | undefined {
  const isExit = glyphs.exit?.includes(glyph);
  if (!isExit && (glyphs.start ?? STARTS).includes(glyph)) {
    if (ends.start !== undefined) return `a second ${describe(glyph)}`;
    ends.start = cell;
  } else if (isExit ?? EXITS.includes(glyph)) ends.exits.push(cell);
  return undefined;
}
