import { MAX_SIDE, OPEN, WALL } from '../../constants.ts';
import { withEnds } from '../ends.ts';
import { type DrawnMaze, type MazeResult, tooLarge } from '../result.ts';
import { type Drawing, findBadCharacter, malformed } from './drawing.ts';

const HEADER_LINES = 4;
/** Ground, and swamp. */
const PASSABLE = '.GS';
/** Out of bounds, trees and water. */
const BLOCKED = '@OTW';

export function hasMovingAiHeader({ lines }: Drawing): boolean {
  return /^type\s/i.test(lines[0]);
}

/** Reads a `.map` file of the Moving AI path-finding benchmarks. */
export function readMovingAi(drawing: Drawing): MazeResult<DrawnMaze> {
  const header = drawing.lines.slice(0, HEADER_LINES).join('\n');
  const [width, height] = [/^width\s+(\d+)$/im, /^height\s+(\d+)$/im].map((field) =>
    Number(field.exec(header)?.[1]),
  );
  if (!(width > 0 && height > 0 && /\nmap$/i.test(header))) {
    return malformed(drawing, 0, 0, '"type" must be followed by "height N", "width N" and "map"');
  }
  if (width > MAX_SIDE || height > MAX_SIDE) return tooLarge();
  const lines = drawing.lines.slice(HEADER_LINES);
  const body = { ...drawing, lines, firstLine: drawing.firstLine + HEADER_LINES };
  const bad = findBadCharacter(body, PASSABLE + BLOCKED);
  if (bad) return bad;
  const odd = lines.findIndex((line) => line.length !== width);
  if (odd >= 0) return malformed(body, odd, 0, `${lines[odd].length} cells, but width is ${width}`);
  if (lines.length !== height) {
    return malformed(body, lines.length - 1, 0, `${lines.length} rows, but height is ${height}`);
  }
  const { wall = BLOCKED } = drawing.glyphs;
  const cells = new Uint8Array(width * height).map((_, cell) =>
    wall.includes(lines[Math.floor(cell / width)][cell % width]) ? WALL : OPEN,
  );
  return withEnds({ width, height, cells });
}
