import { DOWN, LEFT, OPEN, RIGHT, UP, WALL } from '../constants.ts';
import { type Grid, type Point, wallTest } from '../grid.ts';
import { distancesFrom, UNREACHED } from './flood.ts';
import { tileGraph } from './neighbours.ts';

// A maze does not remember its mask, so its shape is read from its cells. A wall that touches no
// open cell, even by a corner, is rock. The outline is the walls between open cells and rock, or
// between open cells and the edge. A gap is an opening in the outline.

const STEPS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export const SIDES: readonly number[] = [LEFT, RIGHT, UP, DOWN];

/** A grid in which the rock is open, and nothing else. */
function findRock(grid: Grid): Grid {
  const { width, height, cells } = grid;
  const isWall = wallTest(grid, true);
  const rock = new Uint8Array(cells.length).fill(WALL);
  for (let y = 0; y < height; y++) {
    const isSolid = (x: number): boolean => isWall(x, y) && isWall(x, y - 1) && isWall(x, y + 1);
    // How many solid columns of three cells end at x.
    for (let x = -1, run = 0; x <= width; x++) {
      run = isSolid(x) ? run + 1 : 0;
      if (run >= 3) rock[y * width + x - 1] = OPEN;
    }
  }
  return { ...grid, cells: rock };
}

/** The steps through rock from the edge: UNREACHED for all else, and for the holes of a shape. */
export function findOutside(grid: Grid): Int32Array {
  const { width, height, wrap } = grid;
  const edge: number[] = [];
  for (let x = 0; x < width; x++) edge.push(x, (height - 1) * width + x);
  for (let y = 0; !wrap && y < height; y++) edge.push(y * width, (y + 1) * width - 1);
  return distancesFrom(tileGraph(findRock(grid)), edge);
}

function isBeyond({ width, height, wrap }: Grid, x: number, y: number): boolean {
  return y < 0 || y >= height || (!wrap && (x < 0 || x >= width));
}

function cellAt({ width }: Grid, x: number, y: number): number {
  return y * width + ((x + width) % width);
}

const isRoom = (x: number, y: number): boolean => (x & y & 1) === 1;

/**
 * The walls to open, from the inside out, for a gap on one side of an open cell: one, or two in a
 * doubled border. It is `undefined` where the outline is not on that side.
 */
export function gapBeside(
  grid: Grid,
  outside: Int32Array,
  cell: number,
  side: number,
): number[] | undefined {
  const { width, cells } = grid;
  const { x: dx, y: dy } = STEPS[side];
  const x = (cell % width) + dx;
  const y = Math.floor(cell / width) + dy;
  if (isBeyond(grid, x, y)) return [];
  const wall = cellAt(grid, x, y);
  // In the border, a gap that is open already will do.
  if (isBeyond(grid, x + dx, y + dy)) return [wall];
  if (cells[wall] === OPEN) return undefined;
  const next = cellAt(grid, x + dx, y + dy);
  if (outside[next] === UNREACHED) return undefined;
  if (isBeyond(grid, x + 2 * dx, y + 2 * dy)) return [wall, next];
  // A gap in the place of a room could not be told from a dead end afterwards.
  return isRoom(x, y) ? undefined : [wall];
}

/** The first gap that can be opened beside a cell, trying the sides in order. */
export function firstGap(
  grid: Grid,
  outside: Int32Array,
  cell: number,
  sides: readonly number[] = SIDES,
): number[] | undefined {
  for (const side of sides) {
    const gap = gapBeside(grid, outside, cell, side);
    if (gap) return gap;
  }
  return undefined;
}

/** If an end stands in a gap, the gap's cells from the outside in; otherwise none. */
export function gapAt(grid: Grid, end: number): number[] {
  const { width, cells } = grid;
  const isWall = wallTest(grid, true);
  const [x, y] = [end % width, Math.floor(end / width)];
  const ways = STEPS.filter((step) => !isWall(x + step.x, y + step.y));
  if (cells[end] !== OPEN || ways.length !== 1) return [];
  const [{ x: dx, y: dy }] = ways;
  // Whether the cells on both hands are walls, that many steps inwards.
  const isNarrow = (steps: number): boolean =>
    [-1, 1].every((hand) => isWall(x + steps * dx + hand * dy, y + steps * dy + hand * dx));
  if (isBeyond(grid, x - dx, y - dy)) {
    const isDoubled =
      ((dx < 0 && x % 2 === 1) || (dy < 0 && y % 2 === 1)) &&
      isNarrow(1) &&
      !isWall(x + 2 * dx, y + 2 * dy);
    return isDoubled ? [end, cellAt(grid, x + dx, y + dy)] : [end];
  }
  const facesRock = [-1, -2].every(
    (steps) => isNarrow(steps) && isWall(x + steps * dx, y + steps * dy),
  );
  return facesRock && !isRoom(x, y) ? [end] : [];
}

/** A copy of a grid in which the gaps at its ends are closed. */
export function closeGaps(grid: Grid, ends: readonly number[]): Grid {
  const cells = new Uint8Array(grid.cells);
  for (const end of ends) for (const cell of gapAt(grid, end)) cells[cell] = WALL;
  return { ...grid, cells };
}

/** The walls to print for a shaped maze: no rock, and a gap at each end that is on the outline. */
export function outlineOf(grid: Grid, ends: readonly number[]): Grid {
  const closed = closeGaps(grid, ends);
  const outside = findOutside(closed);
  const gaps = ends.flatMap((end) =>
    closed.cells[end] === OPEN ? (firstGap(closed, outside, end) ?? []) : [],
  );
  const rock = findRock(closed);
  const cells = grid.cells.map((value, cell) => (rock.cells[cell] === OPEN ? OPEN : value));
  for (const cell of gaps) cells[cell] = OPEN;
  return { ...grid, cells };
}
