import { MAX_SIDE, WALL } from '../../constants.ts';
import { type MarkedEnds, withEnds } from '../infer-ends.ts';
import { type MazeResult, tooLarge } from '../result.ts';
import { type Drawing, FLOOR_GLYPHS, findBadCharacter, malformed, markEnd } from './drawing.ts';

const BLOCK = '█';
const WALLS = '#█%X';
const NAMED = '"#", "█", "%", "X", " ", ".", "*", "+", "S", "E" and "<"';

/** Reads a drawing in which each cell is a character, or two with blocks. */
export function readTiles(drawing: Drawing): MazeResult {
  const { lines } = drawing;
  const has = (glyphs: string): boolean =>
    [...glyphs].some((glyph) => lines.some((line) => line.includes(glyph)));
  const cellWidth = has(BLOCK) ? 2 : 1;
  const width = Math.ceil(Math.max(...lines.map((line) => line.length)) / cellWidth);
  if (width > MAX_SIDE || lines.length > MAX_SIDE) return tooLarge();
  const bad = findBadCharacter(drawing, `${WALLS}${FLOOR_GLYPHS}<`, NAMED);
  if (bad) return bad;
  // With no other wall in sight, these marks cannot be a path.
  const walls = has(WALLS) ? WALLS : has('*') ? '*' : '+';

  const cells = new Uint8Array(width * lines.length);
  const ends: MarkedEnds = {};
  let wrap = false;
  for (const [y, line] of lines.entries()) {
    for (let offset = 0; offset < line.length; offset++) {
      const x = Math.floor(offset / cellWidth);
      const glyph = line[offset];
      let problem: string | undefined;
      if (walls.includes(glyph)) {
        const otherHalf = cellWidth === 2 ? (line[offset ^ 1] ?? ' ') : glyph;
        if (!walls.includes(otherHalf))
          problem = 'half a wall: with blocks, a cell is 2 characters';
        cells[y * width + x] = WALL;
      } else if (glyph === '<') {
        if (x > 0) problem = '"<" belongs in the first column';
        wrap = true;
      } else if (glyph !== ' ') problem = markEnd(ends, glyph, y * width + x);
      if (problem) return malformed(drawing, y, offset, problem);
    }
  }
  return withEnds({ width, height: lines.length, cells, wrap }, ends);
}
