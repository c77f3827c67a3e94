import { OPEN, WALL } from '../../constants.ts';
import type { Grid, Rect } from '../../grid.ts';

// Here a grid is a picture, whose cells are the kinds of its pixels.

/** The share of all ink that a caption may have. */
const CAPTION_INK = 0.25;
/** The share of a row that a border inks. */
const BORDER_INK = 0.6;

/** The smallest rectangle round the pixels of one kind, within some rows. */
export function boundsOf(
  picture: Grid,
  kind: number,
  top = 0,
  end = picture.height,
): Rect | undefined {
  const { width, cells } = picture;
  let [left, right, first, last] = [width, -1, -1, -1];
  for (let y = top; y < end; y++) {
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

/** The walls' rectangle. Ink that blank rows part from a bordered maze is a caption, and is left. */
export function findMaze(picture: Grid): Rect {
  const { width, height, cells } = picture;
  const inks = new Int32Array(height + 1);
  for (let pixel = 0; pixel < cells.length; pixel++) {
    if (cells[pixel] === WALL) inks[(pixel / width) | 0]++;
  }
  let main = { top: 0, end: 0, ink: 0 };
  for (let y = 0, top = 0, ink = 0; y <= height; y++) {
    ink += inks[y];
    // A corridor right across has no ink, but its seam or its end shows at the edge.
    if (inks[y] > 0 || (y < height && cells[y * width] !== OPEN)) continue;
    if (ink > main.ink) main = { top, end: y, ink };
    [top, ink] = [y + 1, 0];
  }
  const bounds = boundsOf(picture, WALL, main.top, main.end) as Rect;
  const total = inks.reduce((sum, ink) => sum + ink);
  const isBorder = (y: number): boolean => inks[y] >= BORDER_INK * bounds.width;
  const isMaze =
    main.ink >= (1 - CAPTION_INK) * total && isBorder(main.top) && isBorder(main.end - 1);
  return isMaze ? bounds : (boundsOf(picture, WALL) as Rect);
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** Cuts out a rectangle, and shrinks it as far as that loses nothing. */
export function cropAndShrink({ width, cells }: Grid, rect: Rect): Grid {
  const corner = rect.y * width + rect.x;
  let scale = commonDivisor(rect.width, rect.height);
  for (let y = 0; y < rect.height && scale > 1; y++) {
    for (let x = 0, pixel = corner + y * width; x < rect.width; x++, pixel++) {
      if (x > 0 && cells[pixel] !== cells[pixel - 1]) scale = commonDivisor(x, scale);
      if (y > 0 && cells[pixel] !== cells[pixel - width]) scale = commonDivisor(y, scale);
    }
  }
  const [across, down] = [rect.width / scale, rect.height / scale];
  const shrunk = new Uint8Array(across * down).map(
    (_, pixel) => cells[corner + scale * (Math.floor(pixel / across) * width + (pixel % across))],
  );
  return { width: across, height: down, cells: shrunk };
}
