import { checkString, describe } from '@private/checks';
import { MAX_SIDE, OPEN, WALL } from '../constants.ts';
import { type Grid, makeMaze, type Point } from '../grid.ts';
import { failure, type MazeResult } from './result.ts';

const BLOCK = '█';
const WALLS = '#█';
const UNKNOWN = /[^#█ \u00a0.·<SsEe]/u;

/** The lines of a drawing without its blank margins, and where they began in the text. */
interface Drawing {
  readonly lines: readonly string[];
  readonly firstLine: number;
  readonly indent: number;
}

function cropMargins(text: string): Drawing {
  // A byte order mark counts as a blank for trimming, but must not count as indentation.
  const body = text.replace(/^\ufeff/, '').trimEnd();
  const lineBreak = /\r?\r\n|[\r\n]/g;
  const margin = body.slice(0, body.length - body.trimStart().length);
  const top = Math.max(margin.lastIndexOf('\n'), margin.lastIndexOf('\r')) + 1;
  let firstLine = 1;
  while (lineBreak.test(margin)) firstLine++;
  const lines = body
    .slice(top)
    .split(lineBreak, MAX_SIDE + 1)
    .map((line) => line.trimEnd());
  const indents = lines.filter(Boolean).map((line) => line.length - line.trimStart().length);
  const indent = indents.length > 0 ? Math.min(...indents) : 0;
  return { lines: lines.map((line) => line.slice(indent)), firstLine, indent };
}

function malformed(drawing: Drawing, y: number, offset: number, problem: string): MazeResult {
  const place = `line ${drawing.firstLine + y}, column ${drawing.indent + offset + 1}`;
  return failure('damaged', `${place}: ${problem}`);
}

/** The open cell furthest to one side; among those, the one nearest the middle row. */
function outermostCell({ width, height, cells }: Grid, side: 'left' | 'right'): Point | undefined {
  const offMiddle = (y: number): number => Math.abs(2 * y - (height - 1));
  const rows = Array.from({ length: height }, (_, y) => y).sort(
    (a, b) => offMiddle(a) - offMiddle(b) || a - b,
  );
  for (let step = 0; step < width; step++) {
    const x = side === 'left' ? step : width - 1 - step;
    const y = rows.find((row) => cells[row * width + x] === OPEN);
    if (y !== undefined) return { x, y };
  }
  return undefined;
}

function readCells(drawing: Drawing, width: number, cellWidth: number): MazeResult {
  const { lines } = drawing;
  const cells = new Uint8Array(width * lines.length);
  const ends: { S?: Point; E?: Point } = {};
  let wrap = false;
  for (const [y, line] of lines.entries()) {
    for (let offset = 0; offset < line.length; offset++) {
      const x = Math.floor(offset / cellWidth);
      const glyph = line[offset];
      if (WALLS.includes(glyph)) {
        const otherHalf = cellWidth === 2 ? (line[offset ^ 1] ?? ' ') : glyph;
        if (!WALLS.includes(otherHalf)) {
          return malformed(drawing, y, offset, 'half a wall: with blocks, a cell is 2 characters');
        }
        cells[y * width + x] = WALL;
      } else if (glyph === '<') {
        if (x > 0) return malformed(drawing, y, offset, '"<" belongs in the first column');
        wrap = true;
      } else if ('SsEe'.includes(glyph)) {
        const letter = glyph.toUpperCase() as 'S' | 'E';
        if (ends[letter]) return malformed(drawing, y, offset, `a second "${letter}"`);
        ends[letter] = { x, y };
      }
    }
  }
  const grid = { width, height: lines.length, cells, wrap };
  const start = ends.S ?? outermostCell(grid, 'left');
  const exit = ends.E ?? outermostCell(grid, 'right');
  if (!start || !exit) return failure('damaged', 'the maze has no open cell');
  return { ok: true, maze: makeMaze(grid, start, exit) };
}

/**
 * Reads a maze drawn by {@link mazeToText}, in either style, or by hand. A byte order mark, any line
 * ending, blank margins and trailing blanks make no difference. Without `S` or `E`, the start is
 * the leftmost open cell and the exit the rightmost.
 *
 * @example
 * ```ts
 * const result = mazeFromText(`
 *   #####
 *   #S  E
 *   #####`);
 * console.log(result.ok ? solveMaze(result.maze) : result.message);
 * ```
 */
export function mazeFromText(text: string): MazeResult {
  const drawing = cropMargins(checkString('text', text));
  const { lines } = drawing;
  if (!lines[0]) return failure('wrong-format', 'the text is empty');
  const cellWidth = text.includes(BLOCK) ? 2 : 1;
  const width = Math.ceil(Math.max(...lines.map((line) => line.length)) / cellWidth);
  if (width > MAX_SIDE || lines.length > MAX_SIDE) {
    return failure('too-large', `a maze is at most ${MAX_SIDE} cells wide and high`);
  }
  if (text.includes('\0')) {
    return failure(
      'wrong-format',
      'the text has NUL characters: if it is UTF-16, save it as UTF-8',
    );
  }
  for (const [y, line] of lines.entries()) {
    if (!line)
      return malformed(drawing, y, 0, 'a blank line in the maze (write an open row as dots)');
    const unknown = UNKNOWN.exec(line);
    if (unknown) {
      const problem = `${describe(unknown[0])} is none of "#", "${BLOCK}", " ", ".", "S", "E" and "<"`;
      return malformed(drawing, y, unknown.index, problem);
    }
  }
  return readCells(drawing, width, cellWidth);
}
