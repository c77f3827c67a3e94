import { OPEN, WALL } from '../../constants.ts';
import type { Grid, Point } from '../../grid.ts';
import { pickLines } from './crop.ts';
import type { Bands } from './lattice.ts';

/** The share of one wall's pixels that may differ in a cell, for rounded corners and specks. */
const LEEWAY = 0.3;
/** From this distance between walls, in pixels, a side that is one pixel out is taken for blur. */
const LEAST_BLURRED = 5;
/** A blurred post between thin walls may ink only a quarter of its cell. */
const POST_INK = 0.25;

/** Makes a wall of each cell that is mostly ink. */
export function sampleCells(picture: Grid, columns: Bands, rows: Bands): Grid {
  const [across, down] = [columns.edges, rows.edges];
  const [width, height] = [across.length - 1, down.length - 1];
  const isThin = columns.room > columns.wall && rows.room > rows.wall;
  const cells = new Uint8Array(width * height).map((_, cell) => {
    const column = cell % width;
    const row = (cell - column) / width;
    let ink = 0;
    for (let y = down[row]; y < down[row + 1]; y++) {
      for (let x = across[column]; x < across[column + 1]; x++) {
        ink += +(picture.cells[y * picture.width + x] === WALL);
      }
    }
    const area = (across[column + 1] - across[column]) * (down[row + 1] - down[row]);
    return ink >= (isThin && (column | row) % 2 === 0 ? POST_INK : 0.5) * area ? WALL : OPEN;
  });
  // A line with no cap may stop short of its post.
  for (let y = 0; isThin && y < height; y += 2) {
    for (let x = 0, post = y * width; x < width; x += 2, post += 2) {
      const isMet = (x > 0 && cells[post - 1]) || (x < width - 1 && cells[post + 1]);
      if (isMet || cells[post - width] || cells[post + width]) cells[post] = WALL;
    }
  }
  return { width, height, cells };
}

function cellOfPixels({ edges }: Bands): Int32Array {
  const cells = new Int32Array(edges[edges.length - 1]);
  for (const [cell, edge] of edges.entries()) cells.fill(cell, edge, edges[cell + 1]);
  return cells;
}

/** Draws the cells again, and gives the first pixel where the picture shows something else. */
export function findMismatch(
  picture: Grid,
  grid: Grid,
  columns: Bands,
  rows: Bands,
): Point | undefined {
  const { width, height, cells: shown } = picture;
  const [columnOf, rowOf] = [cellOfPixels(columns), cellOfPixels(rows)];
  const cellAt = (x: number, y: number): number => rowOf[y] * grid.width + columnOf[x];
  const isInk = (x: number, y: number): boolean => shown[y * width + x] === WALL;
  const allowsBlur = [columns, rows].every(({ wall, room }) => wall + room >= LEAST_BLURRED);
  const isOnSide = (x: number, y: number, look: (x: number, y: number) => unknown): boolean =>
    [look(x - 1, y), look(x + 1, y), look(x, y - 1), look(x, y + 1)].some(
      (next) => next !== look(x, y),
    );
  const drawn = (x: number, y: number): number => grid.cells[cellAt(x, y)];
  const length = ({ wall, room }: Bands): number => Math.max(wall, room);
  const most = LEEWAY * Math.min(columns.wall * length(rows), rows.wall * length(columns));
  const differences = new Int32Array(grid.cells.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isInk(x, y) === (drawn(x, y) === WALL)) continue;
      if (allowsBlur && isOnSide(x, y, isInk) && isOnSide(x, y, drawn)) continue;
      if (++differences[cellAt(x, y)] > most) return { x, y };
    }
  }
  return undefined;
}

/**
 * In a drawing of lines from wall to wall, the bands between the lines are rooms, unless they only
 * ever join two walls. Gives the bands of one axis that are cells.
 */
function keptBands({ cells }: Grid, { edges, room }: Bands, step: number): number[] {
  const count = edges.length - 1;
  const onlyJoins = cells.every(
    (kind, cell) =>
      (Math.floor(cell / step) % count) % 2 === 0 ||
      kind === (cells[cell - step] & cells[cell + step]),
  );
  return [...edges.keys()].slice(0, -1).filter((band) => !(room && onlyJoins && band % 2));
}

/** The grid without the bands that only join walls, and the centres of its columns and its rows. */
export function withoutJoins(bands: Grid, columns: Bands, rows: Bands): [Grid, number[][]] {
  const [xs, ys] = [keptBands(bands, columns, 1), keptBands(bands, rows, bands.width)];
  const centres = (kept: number[], { edges }: Bands): number[] =>
    kept.map((band) => (edges[band] + edges[band + 1]) / 2);
  return [pickLines(bands, xs, ys), [centres(xs, columns), centres(ys, rows)]];
}
