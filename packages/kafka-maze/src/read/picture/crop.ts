import { WALL } from '../../constants.ts';
import type { Grid, Rect } from '../../grid.ts';

// Here a grid is a picture, whose cells are the kinds of its pixels.

/** The share of a line that a border inks, with its gaps. */
const BORDER_INK = 0.6;
/** The share of a line that a frame inks, with its specks. */
const FRAME_INK = 0.95;

/** The first line of an axis, and one past the last. */
type Span = readonly [number, number];

/** The smallest rectangle round the pixels of one kind. */
export function boundsOf({ width, height, cells }: Grid, kind: number): Rect | undefined {
  let [left, right, first, last] = [width, -1, -1, -1];
  for (let y = 0; y < height; y++) {
    const row = cells.subarray(y * width, (y + 1) * width);
    const x = row.indexOf(kind);
    if (x < 0) continue;
    [left, right] = [Math.min(left, x), Math.max(right, row.lastIndexOf(kind))];
    if (first < 0) first = y;
    last = y;
  }
  return last < 0
    ? undefined
    : { x: left, y: first, width: right - left + 1, height: last - first + 1 };
}

/** The ink in each column and in each row of a rectangle. */
function countInk({ width, cells }: Grid, rect: Rect): Int32Array[] {
  const [columns, rows] = [new Int32Array(rect.width), new Int32Array(rect.height)];
  for (let y = 0; y < rect.height; y++) {
    for (let x = 0, pixel = (rect.y + y) * width + rect.x; x < rect.width; x++, pixel++) {
      const ink = +(cells[pixel] === WALL);
      columns[x] += ink;
      rows[y] += ink;
    }
  }
  return [columns, rows];
}

function part(rect: Rect, [[left, right], [top, bottom]]: Span[]): Rect {
  return { x: rect.x + left, y: rect.y + top, width: right - left, height: bottom - top };
}

function spanOf(inks: Int32Array, test: (ink: number) => boolean): Span {
  return [Math.max(0, inks.findIndex(test)), inks.findLastIndex(test) + 1];
}

/** The lines from one border to the other if blank lines part them from the rest, or else all ink. */
function withoutMargins(inks: Int32Array): Span {
  let [longest, heaviest] = [0, 0];
  for (let line = 0, total = 0, most = 0; line < inks.length; line++) {
    [total, most] = inks[line] ? [total + inks[line], Math.max(most, inks[line])] : [0, 0];
    if (total > heaviest) [longest, heaviest] = [most, total];
  }
  // A line much longer than those of the heaviest part is a rule across the page.
  const [first, end] = spanOf(inks, (ink) => ink >= BORDER_INK * longest && ink < 1.05 * longest);
  // A blurred border may begin a line sooner.
  const [before, after] = [inks[first - 1] ? first - 1 : first, inks[end] ? end + 1 : end];
  const sum = (lines: Int32Array): number => lines.reduce((total, ink) => total + ink, 0);
  const isApart =
    !inks[before - 1] && !inks[after] && sum(inks.subarray(first, end)) > sum(inks) / 2;
  return isApart ? [before, after] : spanOf(inks, (ink) => ink > 0);
}

/** The walls' rectangle, without the captions, specks and frames round a maze that has a border. */
export function findWalls(picture: Grid, within: Rect): Rect {
  let rect = within;
  // What is left out of the rows may have inked the columns, and the reverse.
  let inks = countInk(picture, rect);
  for (let pass = 0; pass < 2; pass++) {
    const kept = part(rect, inks.map(withoutMargins));
    if (kept.width < rect.width || kept.height < rect.height) inks = countInk(picture, kept);
    rect = kept;
  }
  const lengths = [rect.height, rect.width];
  const inside = part(
    rect,
    inks.map((lines, axis) => spanOf(lines, (ink) => ink < FRAME_INK * lengths[axis])),
  );
  const edges = (area: Rect): number[] =>
    countInk(picture, area).flatMap((lines, axis) =>
      [lines[0], lines[lines.length - 1]].map((ink) => ink / (axis ? area.width : area.height)),
    );
  const isFramed = inside.x > rect.x && edges(inside).every((share) => share < 1 - FRAME_INK);
  const inner = isFramed ? findWalls(picture, inside) : rect;
  return isFramed && edges(inner).every((share) => share >= BORDER_INK) ? inner : rect;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The side of the largest squares of one kind that a rectangle is made of. */
export function blockSize({ width, cells }: Grid, rect: Rect): number {
  let size = commonDivisor(rect.width, rect.height);
  for (let y = 0; y < rect.height && size > 1; y++) {
    for (let x = 0, pixel = (rect.y + y) * width + rect.x; x < rect.width; x++, pixel++) {
      if (x > 0 && cells[pixel] !== cells[pixel - 1]) size = commonDivisor(x, size);
      if (y > 0 && cells[pixel] !== cells[pixel - width]) size = commonDivisor(y, size);
    }
  }
  return size;
}

/** The grid of the given columns and rows alone. */
export function pickLines({ width, cells }: Grid, columns: number[], rows: number[]): Grid {
  const kept = new Uint8Array(columns.length * rows.length);
  let cell = 0;
  for (const y of rows) for (const x of columns) kept[cell++] = cells[y * width + x];
  return { width: columns.length, height: rows.length, cells: kept };
}

/** Cuts out a rectangle, and keeps one pixel of each square of `size`. */
export function crop(picture: Grid, { x, y, width, height }: Rect, size: number): Grid {
  const lines = (first: number, length: number): number[] =>
    Array.from({ length: length / size }, (_, line) => first + line * size);
  return pickLines(picture, lines(x, width), lines(y, height));
}
