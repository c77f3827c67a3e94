import {
  checkInteger,
  checkObject,
  checkString,
  describe,
  throwBadArgument,
} from '@private/checks';
import { MAX_LEVEL_SIDE, OPEN, WALL } from '../constants.ts';
import type { Grid, Point } from '../grid.ts';
import { connectMask, type MazeShape } from './connect-mask.ts';
import { GLYPH_HEIGHT, GLYPHS, PEN_RADIUS } from './font.ts';

/** The options of {@link maskFromWord}. */
export interface WordMaskOptions {
  /** Of the maze, from 21 to 1,001 cells. The width follows, up to 4,096. Default: 51. */
  readonly height?: number;
}

const MIN_HEIGHT = 21;
const MAX_HEIGHT = 1001;
const MAX_LETTERS = 400;
/** Between two letters, in cells: their two outlines, and a bridge. */
const LETTER_GAP = 5;
/** What keyboards and phones type in place of the font's own signs. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  '’': "'",
  '‘': "'",
  '–': '-',
  '—': '-',
  '❤': '♥',
  '♡': '♥',
  Œ: 'OE',
  Æ: 'AE',
};

function strokesOf(letter: string): Point[][] {
  if (!Object.hasOwn(GLYPHS, letter)) {
    const known = "letters from A to Z, digits, spaces and ! ? . ' - + ♥";
    throw new RangeError(`word must hold only ${known}, got ${describe(letter)}`);
  }
  const strokes = GLYPHS[letter].split(',').filter(Boolean);
  return strokes.map((stroke) => stroke.split(' ').map(([x, y]) => ({ x: +x, y: +y })));
}

/** Opens the cells within `radius` of the line from `a` to `b`. */
function drawLine({ width, cells }: Grid, a: Point, b: Point, radius: number): void {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const squaredLength = dx * dx + dy * dy || 1;
  for (let y = Math.ceil(Math.min(a.y, b.y) - radius); y <= Math.max(a.y, b.y) + radius; y++) {
    for (let x = Math.ceil(Math.min(a.x, b.x) - radius); x <= Math.max(a.x, b.x) + radius; x++) {
      const along = Math.min(1, Math.max(0, ((x - a.x) * dx + (y - a.y) * dy) / squaredLength));
      const [offX, offY] = [x - a.x - along * dx, y - a.y - along * dy];
      if (offX * offX + offY * offY <= radius * radius) cells[y * width + x] = OPEN;
    }
  }
}

/**
 * Makes a mask that spells a word in thick capitals, with a bridge from each letter to the next. It
 * knows A to Z, digits, spaces and `! ? . ' - + ♥`. Accents are dropped.
 *
 * @group Shape a maze
 * @throws RangeError or TypeError for a bad argument, an unknown character, or a word of more than
 * 400 characters or 4,096 cells across.
 * @example
 * ```ts
 * import { generateMaze, maskFromWord, mazeToSvg, wilson } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ ...maskFromWord('Hi'), seed: 1, algorithm: wilson });
 * console.log(mazeToSvg(maze, { outline: true }));
 * ```
 */
export function maskFromWord(word: string, options: WordMaskOptions = {}): MazeShape {
  const { height = 51 } = checkObject('options', options);
  checkInteger('height', height, MIN_HEIGHT, MAX_HEIGHT);
  if (checkString('word', word).trim() === '' || word.length > MAX_LETTERS) {
    throwBadArgument(
      RangeError,
      'word',
      `from 1 to ${MAX_LETTERS} characters, not all blank`,
      word,
    );
  }
  const plain = word.trim().normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase();
  const letters = [...plain].flatMap((letter) => [...(LOOKALIKES[letter] ?? letter)]);
  // The pen reaches half a cell past the outermost rooms.
  const scale = ((height - 3) | 1) / (GLYPH_HEIGHT + 2 * PEN_RADIUS);
  const radius = PEN_RADIUS * scale;
  const strokes: Point[][] = [];
  let left = 1;
  for (const letter of letters) {
    const glyph = strokesOf(letter);
    const place = ({ x, y }: Point): Point => ({
      x: left - 0.5 + radius + x * scale,
      y: 0.5 + radius + y * scale,
    });
    strokes.push(...glyph.map((stroke) => stroke.map(place)));
    const widest = Math.max(0, ...glyph.flat().map(({ x }) => x));
    left = Math.floor(left + widest * scale + 2 * radius + LETTER_GAP) | 1;
  }
  const width = left - LETTER_GAP + 3;
  if (width > MAX_LEVEL_SIDE) {
    throwBadArgument(
      RangeError,
      'word',
      `at most ${MAX_LEVEL_SIDE} cells wide at this height`,
      word,
    );
  }
  const grid = { width, height, cells: new Uint8Array(width * height).fill(WALL) };
  for (const stroke of strokes) {
    for (let i = 1; i < stroke.length; i++) drawLine(grid, stroke[i - 1], stroke[i], radius);
  }
  return connectMask({ width, height, mask: grid.cells });
}
