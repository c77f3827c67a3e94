import { waysOf } from '../../analyse/graph.ts';
import { tileGraph } from '../../analyse/neighbours.ts';
import { MIN_SIDE, OPEN, WALL } from '../../constants.ts';
import { type Grid, pointAt, wallTest } from '../../grid.ts';
import { borderOpenings } from '../ends.ts';
import { crop } from './crop.ts';

/** A picture with this share of ink shows masses, as of a cave, and not lines. */
const SOLID_INK = 0.25;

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

/** Whether a closed border holds another with two gaps at most. Only a cave or a dungeon may. */
export function hasSurround(grid: Grid): boolean {
  const { width, height } = grid;
  if (Math.min(width, height) < MIN_SIDE || borderOpenings(grid).length > 0) return false;
  const inside = crop(grid, { x: 1, y: 1, width: width - 2, height: height - 2 }, 1);
  return borderOpenings(inside).length <= 2 && floorWidths(grid).includes(false);
}
