import { checkOneOf, isObject } from '@private/checks';
import { DOWN, LEFT, OPEN, RIGHT, UP } from '../constants.ts';
import { hasAllPillars } from '../generate/levels/connect-regions.ts';
import { checkedCell, type Grid, type Maze, type Point, pointAt } from '../grid.ts';
import {
  END_PLACEMENTS,
  type Landmark,
  type PlacementName,
  placeByName,
  type Site,
} from './ends.ts';
import { topLeftFirst } from './farthest.ts';
import { best, boundsOf, waysOf } from './graph.ts';
import { tileGraph } from './neighbours.ts';
import { closeGaps, findOutside, firstGap, gapAt, gapBeside, SIDES } from './outline.ts';
import { findRegions, largestOf } from './regions.ts';

/** Where {@link placeEnds} puts the start and the exit of a tile maze: by name, or at two cells. */
export type EndPlacement =
  (typeof END_PLACEMENTS)[number] | { readonly start: Point; readonly exit: Point };

/** An open cell, and the walls to open beside it. The end is the last of them. */
type End = readonly number[];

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

function tileSite(grid: Grid, outside: Int32Array): Site {
  const graph = tileGraph(grid);
  const open = placesForEnds(grid);
  const outline = (sides = SIDES): Int32Array => {
    const cells = open.filter((cell) => firstGap(grid, outside, cell, sides));
    return cells.length >= 2 ? cells : open;
  };
  const nearest = (landmark: Landmark, taken?: number): number => {
    const cheapest = (cells: Int32Array, costOf: (place: Point) => number): number =>
      best(cells, (cell) => (cell === taken ? -Infinity : -costOf(graph.place(cell))));
    if (landmark === 'top-left') return cheapest(outline(), ({ x, y }) => x + y);
    if (landmark === 'bottom-right') return cheapest(outline(), ({ x, y }) => -x - y);
    const box = boundsOf(graph, open);
    const aside = (x: number): number => Math.abs(x - box.x - box.width / 2);
    if (landmark === 'centre') {
      return cheapest(open, ({ x, y }) => aside(x) + Math.abs(y - box.y - box.height / 2));
    }
    const [side, rowCost] = landmark === 'top' ? [UP, grid.width] : [DOWN, -grid.width];
    return cheapest(outline([side]), ({ x, y }) => aside(x) + y * rowCost);
  };
  const order: Site['order'] = (pair) => topLeftFirst(graph, pair);
  return { graph, nodes: () => open, outline: () => outline(), nearest, order };
}

/** The sides on which the start and the exit try to open a gap. */
function gapSides(name: PlacementName): (readonly number[])[] {
  if (name === 'top-bottom') return [[UP], [DOWN]];
  if (name === 'top-centre') return [[UP], []];
  if (name === 'centre') return [SIDES, []];
  if (name === 'longest' || name === 'longest-outline') return [SIDES, SIDES];
  return [
    [LEFT, UP, RIGHT, DOWN],
    [RIGHT, DOWN, LEFT, UP],
  ];
}

/**
 * The next placement closes whatever looks like a gap at an end. So in a cave's ragged outline, a gap
 * is opened only if it looks like one, and an end keeps out of a dead end that does.
 */
function steadyEnd(grid: Grid, outside: Int32Array, cell: number, sides: readonly number[]): End {
  for (const side of sides) {
    const gap = gapBeside(grid, outside, cell, side);
    if (!gap) continue;
    const opened = { ...grid, cells: new Uint8Array(grid.cells) };
    for (const wall of gap) opened.cells[wall] = OPEN;
    if (gap.length === 0 || gapAt(opened, gap[gap.length - 1]).length === gap.length) {
      return [cell, ...gap];
    }
  }
  return gapAt(grid, cell).length > 0 ? waysOf(tileGraph(grid), cell) : [cell];
}

/** The cells to open for an end that the caller chose: it is open already, or in the outline. */
function givenEnd(name: string, point: Point, grid: Grid, outside: Int32Array): End {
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
  if (waysOf(tileGraph(grid), end).length > 0) return [end];
  const place = `(${point.x}, ${point.y})`;
  throw new RangeError(`${name} must be open or beside an open cell, but ${place} is walled in`);
}

function chooseEnds(grid: Grid, placement: EndPlacement): End[] {
  const outside = findOutside(grid);
  if (isObject(placement)) {
    return [
      givenEnd('placement.start', placement.start, grid, outside),
      givenEnd('placement.exit', placement.exit, grid, outside),
    ];
  }
  const name = checkOneOf('placement', placement, END_PLACEMENTS);
  const ends = placeByName(tileSite(grid, outside), name);
  const sides = gapSides(name);
  if (name === 'across') {
    return ends.map((cell, end) => steadyEnd(grid, outside, cell, sides[end]));
  }
  return ends.map((cell, end) => [cell, ...(firstGap(grid, outside, cell, sides[end]) ?? [])]);
}

/** Closes the gaps of the old ends, and opens those of the new. */
export function placeTileEnds(given: Grid & Partial<Maze>, placement: EndPlacement): Maze {
  const oldEnds = (['start', 'exit'] as const)
    .filter((name) => given[name] !== undefined)
    .map((name) => checkedCell(`maze.${name}`, given[name], given));
  const grid = closeGaps(given, oldEnds);
  const ends = chooseEnds(grid, placement);
  for (const cell of ends.flat()) grid.cells[cell] = OPEN;
  const [start, exit] = ends.map((end) => pointAt(grid, end[end.length - 1]));
  return { ...grid, start, exit };
}
