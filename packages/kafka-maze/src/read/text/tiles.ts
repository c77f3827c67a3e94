import { WALL } from '../../constants.ts';
import { type MarkedEnds, withEnds } from '../ends.ts';
import { checkSides, type DrawnMaze } from '../result.ts';
import { checkCharacters, type Drawing, FLOOR_GLYPHS, malformed, markEnd } from './drawing.ts';

const WALLS = '#█%X';
/** The capsules and the ghosts of a Pac-Man layout. */
const PAC_MAN_GLYPHS = 'o1234';

function has({ lines }: Drawing, pattern: RegExp): boolean {
  return lines.some((line) => pattern.test(line));
}

/** In a Pac-Man layout, `G` is a ghost and dots are food. A lone dot is where Pac-Man must go. */
function withPacManExit(drawing: Drawing): Drawing {
  const dots = drawing.lines.join('').split('.', 3).length - 1;
  if (drawing.glyphs.exit || dots === 0) return drawing;
  const exit = dots === 1 && !has(drawing, /E/) ? '.' : 'E';
  return { ...drawing, glyphs: { ...drawing.glyphs, exit } };
}

/** Reads a drawing in which each cell is a character, a character and a separator, or two blocks. */
export function readTiles(given: Drawing): DrawnMaze {
  const isPacMan = has(given, /%/) && has(given, /P/);
  const drawing = isPacMan ? withPacManExit(given) : given;
  const { lines, glyphs } = drawing;
  const isSeparated =
    lines.length > 1 && has(drawing, /\S[\s,;]\S/) && !has(drawing, /^.(?:..)*?[^\s,;]/u);
  const isDoubled = !isSeparated && has(drawing, /██/) && !has(drawing, /^█[^█]/);
  const cellWidth = isSeparated || isDoubled ? 2 : 1;
  // A cell takes at most 4 code units, and a longer line is not worth splitting.
  checkSides(Math.max(...lines.map(({ length }) => length)) / 4, lines.length);
  const rows = lines.map((line) => (/[\u{10000}-\u{10ffff}]/u.test(line) ? [...line] : line));
  const width = Math.ceil(Math.max(...rows.map((row) => row.length)) / cellWidth);
  checkSides(width, lines.length);
  const others = `\u00a0${isSeparated ? ',;\t' : ''}${isPacMan ? PAC_MAN_GLYPHS : ''}`;
  checkCharacters(drawing, `${WALLS}${FLOOR_GLYPHS}-<`, others);
  // With no other wall in sight, stars or plus signs cannot be a path.
  const usual = has(drawing, /[#█%X]/) ? WALLS : has(drawing, /\*/) ? '*' : '+';
  const named = `${glyphs.start ?? ''}${glyphs.exit ?? ''}`;
  const walls = glyphs.wall ?? [...usual].filter((glyph) => !named.includes(glyph)).join('');

  const cells = new Uint8Array(width * lines.length);
  const ends: MarkedEnds = { exits: [] };
  let wrap = false;
  for (const [y, row] of rows.entries()) {
    for (let offset = 0; offset < row.length; offset += isSeparated ? 2 : 1) {
      const x = Math.floor(offset / cellWidth);
      const glyph = row[offset];
      if (walls.includes(glyph)) {
        if (isDoubled && !walls.includes(row[offset ^ 1] ?? ' '))
          throw malformed(drawing, y, offset, 'half a wall: with blocks, a cell is 2 characters');
        cells[y * width + x] = WALL;
      } else if (glyph === '<' && !glyphs.wall && !named.includes(glyph)) {
        if (x > 0) throw malformed(drawing, y, offset, '"<" belongs in the first column');
        wrap = true;
      } else if (glyph !== ' ') markEnd(drawing, ends, glyph, y * width + x, y, offset);
    }
  }
  return withEnds({ width, height: lines.length, cells, wrap }, ends);
}
