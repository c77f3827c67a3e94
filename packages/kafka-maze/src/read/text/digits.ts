import { WALL } from '../../constants.ts';
import { type MarkedEnds, withEnds } from '../ends.ts';
import { checkSides, type DrawnMaze } from '../result.ts';
import { checkCharacters, type Drawing, malformed, markEnd } from './drawing.ts';

/** What spreadsheets and programs put round the digits. */
const PUNCTUATION = ' \t\u00a0,;"\'[]{}';
/** What follows the digit in `1.0`, and in NumPy's `1.` and `1.000e+00`. */
const DECIMALS = /(?<=\d)(\.0*(e\+0+)?|e\+0+)/gi;
const EMPTY_CELL = /\d *[,;] *[,;][ ,;]*\d/;

export function hasDigits({ lines, glyphs }: Drawing): boolean {
  if (glyphs.wall) return /^\d+$/.test(glyphs.wall);
  return /^[\s,;"'[{a-z]*[01]/i.test(lines.find((line) => /[^\s,;[{]/.test(line)) ?? '');
}

/** Reads rows of digits. A row ends with its line, or in nested arrays with its bracket. */
export function readDigits(given: Drawing): DrawnMaze {
  // Blanks keep the columns of messages true. A blank line cannot be a row here, so it is passed over.
  const blankOut = (found: string): string => ' '.repeat(found.length);
  const lines = given.lines.map((line) => line.replace(DECIMALS, blankOut) || ' ');
  const drawing = { ...given, lines };
  checkCharacters(drawing, '01', PUNCTUATION);
  const { wall = '1' } = drawing.glyphs;
  const isNested = lines.join('').split(/[\]}]/, 3).length === 3;
  const cells = new Uint8Array(lines.reduce((sum, line) => sum + line.length, 0));
  const ends: MarkedEnds = { exits: [] };
  let [width, count, rowStart] = [0, 0, 0];
  for (const [y, line] of lines.entries()) {
    const empty = line.search(EMPTY_CELL);
    if (empty >= 0) throw malformed(drawing, y, empty, 'an empty cell follows: write 0 or 1');
    for (let x = 0; x <= line.length; x++) {
      const glyph = line[x] ?? ' ';
      const endsLine = x === line.length && (!isNested || y === lines.length - 1);
      if (count > rowStart && (endsLine || (isNested && ']}'.includes(glyph)))) {
        const length = count - rowStart;
        width ||= length;
        rowStart = count;
        if (length === width) continue;
        throw malformed(drawing, y, 0, `${length} cells, but the first row has ${width}`);
      }
      if (PUNCTUATION.includes(glyph)) continue;
      if (wall.includes(glyph)) cells[count] = WALL;
      markEnd(drawing, ends, glyph, count++, y, x);
    }
  }
  const height = count / width;
  checkSides(width, height);
  if (width < 2 || height < 2) {
    throw malformed(drawing, 0, 0, 'this is one list of cells: give each row a line or brackets');
  }
  return withEnds({ width, height, cells: cells.slice(0, count) }, ends);
}
