import { WALL } from '../../constants.ts';
import { type MarkedEnds, withEnds } from '../ends.ts';
import { checkSides, type DrawnMaze } from '../result.ts';
import { checkCharacters, type Drawing, FLOOR_GLYPHS, malformed, markEnd } from './drawing.ts';

const ACROSS = '-─━═';
const UPRIGHT = '|│┃║';
const POST = /[+o\u2500-\u257f]/;

/** Whether walls are lines between posts, as in `+--+`, `o---o` and `┌──┐`. */
export function hasPosts({ lines, glyphs }: Drawing): boolean {
  return (
    !glyphs.wall &&
    POST.test(lines[0].trimStart()[0]) &&
    lines.some((line) => /[-|─━═│┃║]/.test(line))
  );
}

/** The commonest distance between neighbours in a list of places, and the least on a tie. */
function usualStep(places: readonly number[]): number {
  const counts = new Map<number, number>();
  for (let i = 1; i < places.length; i++) {
    const step = places[i] - places[i - 1];
    counts.set(step, (counts.get(step) ?? 0) + 1);
  }
  const [[step] = [2]] = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return Math.max(step, 2);
}

function isPost(glyph: string): boolean {
  return POST.test(glyph) && !ACROSS.includes(glyph) && !UPRIGHT.includes(glyph);
}

/** How many characters, and how many lines, lie from one post to the next. */
function measurePitch({ lines }: Drawing): { across: number; down: number } {
  const rows = [...lines.keys()].filter((y) => /[-─━═]/.test(lines[y]) || isPost(lines[y][0]));
  const columns = new Set<number>();
  for (const y of rows) {
    for (let x = 0; x < lines[y].length; x++) if (isPost(lines[y][x])) columns.add(x);
  }
  return { across: usualStep([...columns].sort((a, b) => a - b)), down: usualStep(rows) };
}

/** Reads a drawing of posts and lines. Each post, wall and room becomes one cell. */
export function readPosts(drawing: Drawing): DrawnMaze {
  const { lines } = drawing;
  const boxes = Array.from({ length: 0x80 }, (_, box) => String.fromCharCode(0x2500 + box));
  checkCharacters(drawing, `o-|${FLOOR_GLYPHS}`, `\u00a0${boxes.join('')}`);
  const { across, down } = measurePitch(drawing);
  const cellOf = (place: number, pitch: number): number =>
    2 * Math.floor(place / pitch) + (place % pitch === 0 ? 0 : 1);
  const width = cellOf(Math.max(...lines.map((line) => line.length)) - 1, across) + 1;
  const height = cellOf(lines.length - 1, down) + 1;
  checkSides(width, height);

  const cells = new Uint8Array(width * height);
  const ends: MarkedEnds = { exits: [] };
  for (const [y, line] of lines.entries()) {
    const onPostRow = y % down === 0;
    for (let x = 0; x < line.length; x++) {
      const glyph = line[x];
      if (glyph === ' ') continue;
      const onPostColumn = x % across === 0;
      const cell = cellOf(y, down) * width + cellOf(x, across);
      if (ACROSS.includes(glyph) || UPRIGHT.includes(glyph)) {
        const isInLine = ACROSS.includes(glyph) ? onPostRow : onPostColumn;
        if (!isInLine) throw malformed(drawing, y, x, `"${glyph}" is out of line with the posts`);
        cells[cell] = WALL;
      } else if (onPostRow && onPostColumn && isPost(glyph)) cells[cell] = WALL;
      else markEnd(drawing, ends, glyph, cell, y, x);
    }
  }
  return withEnds({ width, height, cells }, ends);
}
