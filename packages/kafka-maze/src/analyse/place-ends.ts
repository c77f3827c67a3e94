import { checkOneOf, isObject } from '@private/checks';
import { DOWN, LEFT, OPEN, RIGHT, SIDE_COUNT, UP } from '../constants.ts';
import { hasAllPillars } from '../generate/levels/connect-regions.ts';
import {
  checkedCell,
  type Grid,
  type GridLike,
  type Maze,
  type Point,
  pointAt,
  readGrid,
  type WithCells,
} from '../grid.ts';
import { farthestFrom, farthestPair } from './farthest.ts';
import { openNeighbours } from './neighbours.ts';
import { closeGaps, findOutside, firstGap, gapBeside, SIDES } from './outline.ts';
import { END_PLACEMENTS } from './placements.ts';
import { findRegions, largestOf } from './regions.ts';

/** Where {@link placeEnds} puts the start and the exit: by name, or at two cells. */
export type EndPlacement =
  (typeof END_PLACEMENTS)[number] | { readonly start: Point; readonly exit: Point };

/** An open cell, and the walls to open beside it. The end is the last of them. */
type End = readonly number[];

/** A grid with no gap, and where its ends may go. */
interface Site {
  readonly grid: Grid;
  readonly outside: Uint8Array;
  /** The cells of the largest region that an end may take. */
  readonly open: Int32Array;
}

function placesForEnds(grid: Grid): Int32Array {
  const { labels, sizes } = findRegions(grid);
  const largest = largestOf(sizes);
  if (!(sizes[largest] >= 2)) throw new RangeError('maze must have two open cells that are joined');
  let size = 0;
  for (let cell = 0; cell < labels.length; cell++) {
    if (labels[cell] === largest) labels[size++] = cell;
  }
  const region = labels.subarray(0, size);
  if (!hasAllPillars(grid)) return region;
  // Doors are left out, since a gap beside one would take a pillar's place.
  const rooms = region.filter((cell) => (cell % grid.width) & (cell / grid.width) & 1);
  return rooms.length >= 2 ? rooms : region;
}

function endAt({ grid, outside }: Site, cell: number, sides?: readonly number[]): End {
  return [cell, ...(firstGap(grid, outside, cell, sides) ?? [])];
}

function outlineCells({ grid, outside, open }: Site, sides = SIDES): Int32Array {
  const cells = open.filter((cell) => firstGap(grid, outside, cell, sides));
  return cells.length >= 2 ? cells : open;
}

function cheapest(
  { width }: Grid,
  cells: Iterable<number>,
  costOf: (x: number, y: number) => number,
  taken?: number,
): number {
  let [best, least] = [0, Infinity];
  for (const cell of cells) {
    const cost = costOf(cell % width, Math.floor(cell / width));
    if (cost < least && cell !== taken) [best, least] = [cell, cost];
  }
  return best;
}

function middleOf({ grid, open }: Site): Point {
  let [left, right] = [grid.width, 0];
  for (const cell of open) {
    left = Math.min(left, cell % grid.width);
    right = Math.max(right, cell % grid.width);
  }
  const [top, bottom] = [open[0], open[open.length - 1]].map((cell) => pointAt(grid, cell).y);
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

const PLACEMENTS: Record<(typeof END_PLACEMENTS)[number], (site: Site) => End[]> = {
  longest: (site) =>
    farthestPair(site.grid, site.open[0], site.open).map((cell) => endAt(site, cell)),

  'longest-outline'(site) {
    const cells = outlineCells(site);
    return farthestPair(site.grid, cells[0], cells).map((cell) => endAt(site, cell));
  },

  corners(site) {
    const cells = outlineCells(site);
    const start = cheapest(site.grid, cells, (x, y) => x + y);
    const exit = cheapest(site.grid, cells, (x, y) => -x - y, start);
    return [
      endAt(site, start, [LEFT, UP, RIGHT, DOWN]),
      endAt(site, exit, [RIGHT, DOWN, LEFT, UP]),
    ];
  },

  'top-bottom'(site) {
    const { grid } = site;
    const middle = middleOf(site).x;
    const toTop = (x: number, y: number): number => Math.abs(x - middle) + y * grid.width;
    const start = cheapest(grid, outlineCells(site, [UP]), toTop);
    const exit = cheapest(grid, outlineCells(site, [DOWN]), (x, y) => toTop(x, -y), start);
    return [endAt(site, start, [UP]), endAt(site, exit, [DOWN])];
  },

  centre(site) {
    const middle = middleOf(site);
    const offCentre = (x: number, y: number): number =>
      Math.abs(x - middle.x) + Math.abs(y - middle.y);
    const exit = cheapest(site.grid, site.open, offCentre);
    return [endAt(site, farthestFrom(site.grid, exit, outlineCells(site))), [exit]];
  },
};

/** The cells to open for an end that the caller chose: it is open already, or in the outline. */
function givenEnd(name: string, point: Point, grid: Grid, outside: Uint8Array): End {
  const end = checkedCell(name, point, grid);
  if (grid.cells[end] === OPEN) return [end];
  for (const distance of [1, 2]) {
    for (const offset of [1, -1, grid.width, -grid.width]) {
      const cell = end + distance * offset;
      if (grid.cells[cell] !== OPEN) continue;
      const gaps = SIDES.map((side) => gapBeside(grid, outside, cell, side));
      const gap = gaps.find((cells) => cells?.includes(end));
      if (gap) return [...gap, end];
    }
  }
  if (openNeighbours(grid, end, new Int32Array(SIDE_COUNT)) > 0) return [end];
  const place = `(${point.x}, ${point.y})`;
  throw new RangeError(`${name} must be open or beside an open cell, but ${place} is walled in`);
}

function chooseEnds(grid: Grid, placement: EndPlacement): End[] {
  if (isObject(placement)) {
    const outside = findOutside(grid);
    return [
      givenEnd('placement.start', placement.start, grid, outside),
      givenEnd('placement.exit', placement.exit, grid, outside),
    ];
  }
  const place = PLACEMENTS[checkOneOf('placement', placement, END_PLACEMENTS)];
  return place({ grid, outside: findOutside(grid), open: placesForEnds(grid) });
}

/**
 * Gives a maze a new start and exit. The old gaps are closed, and an end that is on the outline, a
 * mask's included, gets a gap and stands in it. All other fields of the maze are kept.
 *
 * | `placement` | Start and exit |
 * | --- | --- |
 * | `'longest'` | the two cells furthest apart; with loops, a pair at least half as far as any |
 * | `'longest-outline'` | the same, among the cells on the outline |
 * | `'corners'` | top left, and bottom right |
 * | `'top-bottom'` | the middle of the top, and of the bottom |
 * | `'centre'` | the outline, as far as can be from an exit in the centre |
 * | `{ start, exit }` | those very cells, which are opened if they are walls |
 *
 * A named placement stays in the largest region, so its maze can always be solved.
 *
 * @group Build levels
 * @throws RangeError or TypeError for a bad maze or placement, and for a given end that is walled in.
 * @example
 * ```ts
 * import { generateMaze, mazeToText, placeEnds, wilson } from '@retro/kafka-maze';
 *
 * const maze = placeEnds(generateMaze({ seed: 1, algorithm: wilson }), 'top-bottom');
 * console.log(mazeToText(maze, { solution: true }));
 * ```
 */
export function placeEnds<T extends GridLike>(
  maze: T,
  placement: EndPlacement,
): WithCells<T> & Maze {
  const given = readGrid('maze', maze);
  const { start: oldStart, exit: oldExit }: Partial<Maze> = given;
  const grid = closeGaps(given, [
    ...(oldStart === undefined ? [] : [checkedCell('maze.start', oldStart, given)]),
    ...(oldExit === undefined ? [] : [checkedCell('maze.exit', oldExit, given)]),
  ]);
  const ends = chooseEnds(grid, placement);
  for (const cell of ends.flat()) grid.cells[cell] = OPEN;
  const [start, exit] = ends.map((end) => pointAt(grid, end[end.length - 1]));
  return { ...given, cells: grid.cells, start, exit };
}
