import { checkObject, checkOneOf } from '@private/checks';
import { END_PLACEMENTS } from '../analyse/placements.ts';
import { NO_ROOM } from '../constants.ts';
import type { Point } from '../grid.ts';
import { checkRoom, type Layout, type LayoutData, type MazeData } from './layout.ts';
import { findOutline } from './outline.ts';
import { measureFrom } from './search.ts';
import type { Shape } from './shapes/shape.ts';
import { shapeOf } from './shapes/shape-of.ts';

/** Where the start and the exit of a layout go: by a rule, or in two given rooms. */
export type LayoutEnds =
  | 'corners'
  | 'top-bottom'
  | 'centre'
  | 'longest'
  | 'longest-outline'
  | { readonly start: number; readonly exit: number };

type Ends = Exclude<LayoutEnds, string>;

export function checkEnds(ends: LayoutEnds, layout: Layout, { pieces }: LayoutData): void {
  if (typeof ends === 'string') {
    checkOneOf('ends', ends, END_PLACEMENTS);
    return;
  }
  const start = checkRoom('ends.start', checkObject('ends', ends).start, layout);
  const exit = checkRoom('ends.exit', ends.exit, layout);
  if (pieces && pieces[start] !== pieces[exit]) {
    throw new RangeError(`ends must be rooms that passages can join, got ${start} and ${exit}`);
  }
}

/** The first of the rooms with the highest score. */
function best(rooms: ArrayLike<number>, score: (room: number) => number): number {
  let [chosen, highest] = [rooms[0], -Infinity];
  for (let i = 0; i < rooms.length; i++) {
    const value = score(rooms[i]);
    if (value <= highest) continue;
    chosen = rooms[i];
    highest = value;
  }
  return chosen;
}

/** Exact in a perfect maze, where the farthest from any room is an end of a longest path. */
function farthestApart(data: MazeData, rooms: ArrayLike<number>): Ends {
  const farthest = (from: number): number => {
    const distances = measureFrom(data, from);
    return best(rooms, (room) => distances[room]);
  };
  const exit = farthest(rooms[0]);
  return { start: farthest(exit), exit };
}

function largestPiece({ cells, pieces }: LayoutData): Int32Array {
  const rooms = new Int32Array(cells.length);
  for (let room = 0; room < rooms.length; room++) rooms[room] = room;
  return pieces ? rooms.filter((room) => pieces[room] === 0) : rooms;
}

/** The rooms of the largest piece that can be entered from outside, or all of them if none can. */
function outlineRooms(layout: Layout, data: LayoutData, shape: Shape): ArrayLike<number> {
  const { starts, links, pieces } = data;
  const waysIn = findOutline(layout, data, shape);
  const extraSides = starts[1] - shape.sides(data.cells[0] % shape.cells);
  const rooms: number[] = [];
  for (let room = 0; room < layout.rooms; room++) {
    // Nearly every room has a neighbour behind each of its walls, which is quick to see.
    let neighbours = 0;
    for (let slot = starts[room]; slot < starts[room + 1] - extraSides; slot++) {
      if (links[slot] !== NO_ROOM) neighbours++;
    }
    if (neighbours >= shape.around(data.cells[room] % shape.cells).length) continue;
    if (!pieces?.[room] && waysIn(room).length > 0) rooms.push(room);
  }
  return rooms.length > 1 ? rooms : largestPiece(data);
}

/** The start is on the lowest floor, and the exit on the highest. */
function byPlace(rule: string, layout: Layout, data: LayoutData, shape: Shape): Ends {
  const { width, height } = shape;
  const outline = outlineRooms(layout, data, shape);
  const span = 8 * (width + height);
  const nearest = (rooms: ArrayLike<number>, goal: Point, climb: number, taken: number): number =>
    best(rooms, (room) => {
      if (room === taken) return -Infinity;
      const { x, y } = shape.centre(data.cells[room] % shape.cells);
      const distance = Math.sqrt((x - goal.x) * (x - goal.x) + (y - goal.y) * (y - goal.y));
      return climb * span * Math.floor(data.cells[room] / shape.cells) - distance;
    });
  const isCorners = rule === 'corners';
  const start = nearest(outline, { x: isCorners ? 0 : width / 2, y: 0 }, -1, NO_ROOM);
  if (rule !== 'centre') {
    return {
      start,
      exit: nearest(outline, { x: isCorners ? width : width / 2, y: height }, 1, start),
    };
  }
  // Whole rings have a room in the very centre, which saves placing all the others.
  const rooms =
    layout.kind === 'polar' && data.depth ? [layout.rooms - shape.cells] : largestPiece(data);
  return { start, exit: nearest(rooms, { x: width / 2, y: height / 2 }, 1, start) };
}

/** A rule chooses among the rooms of the largest piece. */
export function chooseEnds(ends: LayoutEnds, layout: Layout, data: MazeData): Ends {
  if (typeof ends !== 'string') return { start: ends.start, exit: ends.exit };
  if (ends === 'longest') return farthestApart(data, largestPiece(data));
  if (ends === 'corners' && layout.kind === 'graph') {
    const rooms = largestPiece(data);
    return { start: rooms[0], exit: rooms[rooms.length - 1] };
  }
  const shape = shapeOf(data.plan);
  if (ends === 'longest-outline') return farthestApart(data, outlineRooms(layout, data, shape));
  return byPlace(ends, layout, data, shape);
}
