import { MAX_SIDE, WALL } from '../../constants.ts';
import { type MarkedEnds, withEnds } from '../infer-ends.ts';
import { type MazeResult, tooLarge } from '../result.ts';
import { type Drawing, findBadCharacter, malformed, markEnd } from './drawing.ts';

/** What spreadsheets and programs put round the digits. */
const PUNCTUATION = /[\s,;"'[\]{}]/g;
/** What follows the digit in `1.0`, and in NumPy's `1.000e+00`. */
const DECIMALS = /\.0+(e\+0+)?|e\+0+/gi;
const EMPTY_CELL = /\d *[,;] *[,;][ ,;]*\d/;

export function hasDigits({ lines }: Drawing): boolean {
  const first = lines.find((line) => line.replace(PUNCTUATION, '') !== '');
  return /^[SsEe]*[01]/.test(first?.replace(PUNCTUATION, '') ?? '');
}

/** Reads rows of 0 and 1, where 1 is a wall. */
export function readDigits(given: Drawing): MazeResult {
  // Blanks keep the columns of messages true. A blank line cannot be a row here, so it is passed over.
  const blankOut = (found: string): string => ' '.repeat(found.length);
  const drawing = {
    ...given,
    lines: given.lines.map((line) => line.replace(DECIMALS, blankOut) || ' '),
  };
  const bad = findBadCharacter(
    drawing,
    `01SsEe${PUNCTUATION.source.slice(1, -1)}`,
    '"0", "1", "S" and "E"',
  );
  if (bad) return bad;
  const rows = drawing.lines
    .map((line, y) => ({ y, digits: line.replace(PUNCTUATION, '') }))
    .filter(({ digits }) => digits !== '');
  const width = rows[0].digits.length;
  if (width > MAX_SIDE || rows.length > MAX_SIDE) return tooLarge();

  const cells = new Uint8Array(width * rows.length);
  const ends: MarkedEnds = {};
  for (const [row, { y, digits }] of rows.entries()) {
    const empty = drawing.lines[y].search(EMPTY_CELL);
    if (empty >= 0) return malformed(drawing, y, empty, 'an empty cell follows: write 0 or 1');
    if (digits.length !== width) {
      return malformed(drawing, y, 0, `${digits.length} cells, but the first row has ${width}`);
    }
    for (let x = 0; x < width; x++) {
      if (digits[x] === '1') cells[row * width + x] = WALL;
      const problem = markEnd(ends, digits[x], row * width + x);
      if (problem) return malformed(drawing, y, drawing.lines[y].lastIndexOf(digits[x]), problem);
    }
  }
  return withEnds({ width, height: rows.length, cells }, ends);
}
