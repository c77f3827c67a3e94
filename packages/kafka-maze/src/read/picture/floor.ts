import { waysOf } from '../../analyse/graph.ts';
import { tileGraph } from '../../analyse/neighbours.ts';
import { MIN_SIDE, OPEN, WALL } from '../../constants.ts';
import { type Grid, pointAt, type Rect, wallTest } from '../../grid.ts';
import { borderOpenings } from '../ends.ts';
import { boundsOf, crop, pickLines } from './crop.ts';

/** A picture with this share of ink shows masses, as of a cave, and not lines. */
const SOLID_INK = 0.25;
/** In cells a side. Any map of a few plain rooms is a smaller maze with its lines repeated. */
const LEAST_COARSE = 9;

/** Whether an open cell is one of a square of four. */
function wideTest(grid: Grid): (cell: number) => boolean {
  const isWall = wallTest(grid, true);
  return (cell) => {
    const { x, y } = pointAt(grid, cell);
    return [-1, 1].some((dx) =>
      [-1, 1].some((dy) => !isWall(x + dx, y) && !isWall(x, y + dy) && !isWall(x + dx, y + dy)),
    );
  };
}

/** Whether some of the floor is wide, and whether some is one cell across. */
function floorWidths(grid: Grid): boolean[] {
  const isWide = wideTest(grid);
  return [true, false].map((wide) =>
    grid.cells.some((kind, cell) => kind === OPEN && isWide(cell) === wide),
  );
}

/**
 * Fills the paper round a shaped maze, or its solution would go round it, and gives the gaps in its
 * outline. Between thin walls no corridor is two cells wide, so what is that wide is paper.
 */
export function fillOutside(grid: Grid): number[] {
  const { cells } = grid;
  const isWide = wideTest(grid);
  const reached = new Set(borderOpenings(grid));
  const gaps: number[] = [];
  const graph = tileGraph(grid);
  for (const cell of reached) {
    if (!isWide(cell)) gaps.push(cell);
    else for (const next of waysOf(graph, cell)) reached.add(next);
  }
  for (const cell of reached) cells[cell] = WALL;
  for (const cell of gaps) cells[cell] = OPEN;
  return gaps.sort((a, b) => a - b);
}

/** Any picture matches a fine enough grid, so that must show corridors, or a map with solid walls. */
export function looksLikeCells(blocks: Grid, isEnlarged: boolean): boolean {
  const { cells } = blocks;
  const [hasWide, hasNarrow] = floorWidths(blocks);
  if (!hasWide) return true;
  const isSolid = cells.filter((kind) => kind === WALL).length > SOLID_INK * cells.length;
  return isSolid && hasNarrow && (isEnlarged || borderOpenings(blocks).length === 0);
}

/** Whether every other cell of every other row is a wall, as the posts between rooms are. */
export function hasPosts({ width, cells }: Grid): boolean {
  const parityOf = (cell: number): number => ((cell % width) & 1) + 2 * ((cell / width) & 1);
  return [0, 1, 2, 3].some((posts) =>
    cells.every((kind, cell) => kind === WALL || parityOf(cell) !== posts),
  );
}

/** Whether it is a coarser maze with some lines repeated, as a weave or an unevenly scaled plot is. */
export function isTooFine(grid: Grid): boolean {
  if (hasPosts(grid)) return false;
  const { width, height, cells } = grid;
  const [xs, ys] = [width, height].map((length) => [...Array(length).keys()]);
  const differs = (cell: number, step: number): boolean => cells[cell] !== cells[cell - step];
  const columns = xs.filter((x) => x === 0 || ys.some((y) => differs(y * width + x, 1)));
  const rows = ys.filter((y) => xs.some((x) => differs(y * width + x, width)));
  const isLarge = Math.min(columns.length, rows.length) >= LEAST_COARSE;
  return isLarge && hasPosts(pickLines(grid, columns, rows));
}

/** Whether a closed border holds a rectangular maze whose own border has two gaps at most. */
export function hasSurround(grid: Grid): boolean {
  const { width, height } = grid;
  if (Math.min(width, height) < MIN_SIDE || borderOpenings(grid).length > 0) return false;
  const inside = crop(grid, { x: 1, y: 1, width: width - 2, height: height - 2 }, 1);
  // A gap reaches one cell past the corner room. A maze in a mask has no room there.
  const corner = crop(grid, { ...(boundsOf(grid, OPEN) as Rect), width: 2, height: 2 }, 1);
  const isRectangle = corner.cells.includes(OPEN);
  return isRectangle && borderOpenings(inside).length <= 2 && floorWidths(grid).includes(false);
}
