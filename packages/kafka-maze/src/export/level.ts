import { checkArray, checkInteger, checkPoint } from '@private/checks';
import { type Grid, type GridLike, type Point, type Rect, readSmallGrid } from '../grid.ts';

/** Any grid, with the ends of a maze and the rooms and doors of a dungeon if it has them. */
export interface Level extends GridLike {
  readonly start?: Point;
  readonly exit?: Point;
  readonly rooms?: readonly Rect[];
  readonly doors?: readonly Point[];
}

export type Places = Omit<Level, keyof GridLike>;

/** Checked copies of the ends, the rooms and the doors that there are. */
export function readPlaces(prefix: string, level: Level): Places {
  const { start, exit, rooms, doors } = level;
  const point = (name: string, given: Point): Point => checkPoint(prefix + name, given, level);
  const rect = (room: Rect): Rect => ({
    ...point('rooms[]', room),
    width: checkInteger(`${prefix}rooms[].width`, room.width, 1, level.width - room.x),
    height: checkInteger(`${prefix}rooms[].height`, room.height, 1, level.height - room.y),
  });
  const door = (given: Point): Point => point('doors[]', given);
  return {
    ...(start !== undefined && { start: point('start', start) }),
    ...(exit !== undefined && { exit: point('exit', exit) }),
    ...(rooms !== undefined && { rooms: Array.from(checkArray(`${prefix}rooms`, rooms), rect) }),
    ...(doors !== undefined && { doors: Array.from(checkArray(`${prefix}doors`, doors), door) }),
  };
}

export function readLevel(maze: Level): Places & { readonly grid: Grid } {
  return { grid: readSmallGrid('maze', maze), ...readPlaces('maze.', maze) };
}
