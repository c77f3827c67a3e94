import { MAX_SIDE, WALL } from '../../constants.ts';
import { type MarkedEnds, withEnds } from '../ends.ts';
import { type DrawnMaze, type MazeResult, tooLarge } from '../result.ts';
import { type Drawing, FLOOR_GLYPHS, findBadCharacter, malformed, markEnd } from './drawing.ts';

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
export function readTiles(given: Drawing): MazeResult<DrawnMaze> {
  const isPacMan = has(given, /%/) && has(given, /P/);
  const drawing = isPacMan ? withPacManExit(given) : given;
  const { lines, glyphs } = drawing;
  const isSeparated =
    lines.length > 1 && has(drawing, /\S[\s,;]\S/) && !has(drawing, /^.(?:..)*?[^\s,;]/u);
  const isDoubled = !isSeparated && has(drawing, /██/) && !has(drawing, /^█[^█]/);
  const cellWidth = isSeparated || isDoubled ? 2 : 1;
  if (lines.length > MAX_SIDE || lines.some(({ length }) => length > 4 * MAX_SIDE))
    return tooLarge();
  const rows = lines.map((line) => (/[\u{10000}-\u{10ffff}]/u.test(line) ? [...line] : line));
  const width = Math.ceil(Math.max(...rows.map((row) => row.length)) / cellWidth);
  if (width > MAX_SIDE) return tooLarge();
  const others = `\u00a0${isSeparated ? ',;\t' : ''}${isPacMan ? PAC_MAN_GLYPHS : ''}`;
  const bad = findBadCharacter(drawing, `${WALLS}${FLOOR_GLYPHS}-<`, others);
  if (bad) return bad;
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
      let problem: string | undefined;
      if (walls.includes(glyph)) {
        if (isDoubled && !walls.includes(row[offset ^ 1] ?? ' '))
          problem = 'half a wall: with blocks, a cell is 2 characters';
        cells[y * width + x] = WALL;
      } else if (glyph === '<' && !glyphs.wall && !named.includes(glyph)) {
        if (x > 0) problem = '"<" belongs in the first column';
        wrap = true;
      } else if (glyph !== ' ') problem = markEnd(drawing, ends, glyph, y * width + x);
      if (problem) return malformed(drawing, y, offset, problem);
    }
  }
  return withEnds({ width, height: lines.length, cells, wrap }, ends);
}
