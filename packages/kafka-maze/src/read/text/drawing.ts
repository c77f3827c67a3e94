import { Refusal } from '@private/bytes';
import { describe } from '@private/checks';
import type { MarkedEnds } from '../ends.ts';
import { checkSides } from '../result.ts';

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

export function cropMargins(text: string, glyphs: ReadTextOptions): Drawing {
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
  if (lines.length > MAX_LINES) checkSides(0, lines.length);
  const indents = lines.filter(Boolean).map((line) => line.length - line.trimStart().length);
  const indent = indents.length > 0 ? Math.min(...indents) : 0;
  return { lines: lines.map((line) => line.slice(indent)), firstLine, indent, glyphs };
}

export function malformed(drawing: Drawing, y: number, x: number, problem: string): Refusal {
  const place = `line ${drawing.firstLine + y}, column ${drawing.indent + x + 1}`;
  return new Refusal('damaged', `${place}: ${problem}`);
}

/** Refuses a blank line, and any character but the ends, those `listed` in the message and `others`. */
export function checkCharacters(drawing: Drawing, listed: string, others = ''): void {
  const { wall, start = '', exit = '' } = drawing.glyphs;
  const known = (listed + others + STARTS + EXITS + start + exit).replace(/[\\\]-]/g, '\\$&');
  // A tab is no cell, as it has no certain width.
  const unknown = new RegExp(`(?![${known}])${wall ? '\\p{Cc}' : '.'}`, 'su');
  for (const [y, line] of drawing.lines.entries()) {
    if (!line) {
      throw malformed(drawing, y, 0, 'a blank line in the maze (write an open row as dots)');
    }
    const found = unknown.exec(line);
    if (!found) continue;
    const advice = 'name your own characters for the wall, the start and the exit';
    const problem = `${describe(found[0])} is none of "${listed}": ${advice}`;
    throw malformed(drawing, y, found.index, problem);
  }
}

/** Notes a cell if its glyph, in line `y` and column `x`, marks an end. */
export function markEnd(
  drawing: Drawing,
  ends: MarkedEnds,
  glyph: string,
  cell: number,
  y: number,
  x: number,
): void {
  const { glyphs } = drawing;
  const isExit = glyphs.exit?.includes(glyph);
  if (!isExit && (glyphs.start ?? STARTS).includes(glyph)) {
    if (ends.start !== undefined) throw malformed(drawing, y, x, `a second ${describe(glyph)}`);
    ends.start = cell;
  } else if (isExit ?? EXITS.includes(glyph)) ends.exits.push(cell);
}
