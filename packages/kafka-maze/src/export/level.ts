import { checkArray, checkInteger } from '@private/checks';
import { MAX_EXPORT_AREA } from '../generate/levels/limits.ts';
import {
  checkArea,
  checkedCell,
  type Grid,
  type GridLike,
  type Point,
  type Rect,
  readGrid,
} from '../grid.ts';

/** Any grid, with the ends of a maze and the rooms and doors of a dungeon if it has them. */
export interface Level extends GridLike {
  readonly start?: Point;
  readonly exit?: Point;
  readonly rooms?: readonly Rect[];
  readonly doors?: readonly Point[];
}

/** A checked level, whose points are indexes in `cells`. */
export interface LevelParts {
  readonly grid: Grid;
  readonly ends: readonly { readonly name: 'start' | 'exit'; readonly cell: number }[];
  readonly rooms: readonly Rect[];
  readonly doors: readonly number[];
}

export function readLevel(maze: Level): LevelParts {
  const grid = readGrid('maze', maze);
  checkArea('maze', grid, MAX_EXPORT_AREA);
  const { rooms = [], doors = [] } = maze;
  for (const room of checkArray('maze.rooms', rooms)) {
    checkedCell('maze.rooms[]', room, grid);
    checkInteger('maze.rooms[].width', room.width, 1, grid.width - room.x);
    checkInteger('maze.rooms[].height', room.height, 1, grid.height - room.y);
  }
  return {
    grid,
    ends: (['start', 'exit'] as const)
      .filter((name) => maze[name] !== undefined)
      .map((name) => ({ name, cell: checkedCell(`maze.${name}`, maze[name], grid) })),
    rooms,
    doors: Array.from(checkArray('maze.doors', doors), (door) =>
      checkedCell('maze.doors[]', door, grid),
    ),
  };
}
