import { OPEN, WALL } from '../../constants.ts';
import { withEnds } from '../ends.ts';
import { checkSides, type DrawnMaze } from '../result.ts';
import { checkCharacters, type Drawing, malformed } from './drawing.ts';

const HEADER_LINES = 4;
/** Ground, and swamp. */
const PASSABLE = '.GS';
/** Out of bounds, trees and water. */
const BLOCKED = '@OTW';

export function hasMovingAiHeader({ lines }: Drawing): boolean {
  return /^type\s/i.test(lines[0]);
}

/** Reads a `.map` file of the Moving AI path-finding benchmarks. */
export function readMovingAi(drawing: Drawing): DrawnMaze {
  const header = drawing.lines.slice(0, HEADER_LINES).join('\n');
  const [width, height] = [/^width\s+(\d+)$/im, /^height\s+(\d+)$/im].map((field) =>
    Number(field.exec(header)?.[1]),
  );
  if (!(width > 0 && height > 0 && /\nmap$/i.test(header))) {
    throw malformed(drawing, 0, 0, '"type" must be followed by "height N", "width N" and "map"');
  }
  checkSides(width, height);
  const lines = drawing.lines.slice(HEADER_LINES);
  const body = { ...drawing, lines, firstLine: drawing.firstLine + HEADER_LINES };
  checkCharacters(body, PASSABLE + BLOCKED);
  const odd = lines.findIndex((line) => line.length !== width);
  if (odd >= 0) throw malformed(body, odd, 0, `${lines[odd].length} cells, but width is ${width}`);
  if (lines.length !== height) {
    throw malformed(body, lines.length - 1, 0, `${lines.length} rows, but height is ${height}`);
  }
  const { wall = BLOCKED } = drawing.glyphs;
  const cells = new Uint8Array(width * height).map((_, cell) =>
    wall.includes(lines[Math.floor(cell / width)][cell % width]) ? WALL : OPEN,
  );
  return withEnds({ width, height, cells });
}
