import { measureGraph } from '../analyse/stats.ts';
import { NO_ROOM } from '../constants.ts';
import type { Point } from '../grid.ts';
import { checkRoom, type Layout, type LayoutMaze, layoutData, mazeData } from './layout.ts';
import { isPassage, layoutGraph } from './search.ts';
import { shapeOf } from './shapes/shape-of.ts';

/** Where a room is. `x` and `y` are its centre on its floor, where neighbours are about 2 apart. */
export interface RoomPlace extends Point {
  readonly column: number;
  readonly row: number;
  readonly floor: number;
}

/** What {@link layoutStats} counts. */
export interface LayoutStats {
  readonly rooms: number;
  /** Rooms with one passage. The start and the exit count like any other room. */
  readonly deadEnds: number;
  /** Rooms with three passages or more. */
  readonly junctions: number;
  /** How many passages could be closed without parting any rooms. */
  readonly loops: number;
  /** Passages from the start to the exit; `undefined` if none lead there. */
  readonly solutionLength: number | undefined;
}

/**
 * Lists the rooms that a passage from one room may lead to, by stairs and under crossings too.
 *
 * @group Read rooms and passages
 * @throws RangeError or TypeError for a bad layout or room.
 * @example
 * ```ts
 * import { hexLayout, neighboursOf } from '@retro/kafka-maze/layouts';
 *
 * console.log(neighboursOf(hexLayout({ columns: 3, rows: 3 }), 4)); // the six rooms round it
 * ```
 */
export function neighboursOf(layout: Layout, room: number): number[] {
  const { starts, links } = layoutData(layout);
  checkRoom('room', room, layout);
  return [...links.subarray(starts[room], starts[room + 1])].filter((next) => next !== NO_ROOM);
}

/**
 * Lists the rooms that one room has a passage to: the moves of a player who stands there.
 *
 * @group Read rooms and passages
 * @throws RangeError or TypeError for a bad maze or room.
 * @example
 * ```ts
 * import { carveLayout, hexLayout, waysFrom } from '@retro/kafka-maze/layouts';
 *
 * const maze = carveLayout(hexLayout({ columns: 9, rows: 9 }), { seed: 1 });
 * const firstMoves = waysFrom(maze, maze.start);
 * ```
 */
export function waysFrom(maze: LayoutMaze, room: number): number[] {
  const data = mazeData(maze);
  const first = data.starts[checkRoom('room', room, maze)];
  return [...data.links.subarray(first, data.starts[room + 1])].filter((_, side) =>
    isPassage(data, first + side),
  );
}

/**
 * Lists every passage once, as two rooms with the lower first.
 *
 * @group Read rooms and passages
 * @throws TypeError for a layout that is not carved.
 * @example
 * ```ts
 * import { carveLayout, hexLayout, passagesOf } from '@retro/kafka-maze/layouts';
 *
 * const maze = carveLayout(hexLayout({ columns: 9, rows: 9 }), { seed: 1 });
 * console.log(passagesOf(maze).length); // 80, one fewer than the rooms
 * ```
 */
export function passagesOf(maze: LayoutMaze): [number, number][] {
  const data = mazeData(maze);
  const { starts, links } = data;
  const passages: [number, number][] = [];
  for (let room = 0; room < maze.rooms; room++) {
    for (let slot = starts[room]; slot < starts[room + 1]; slot++) {
      if (links[slot] > room && isPassage(data, slot)) passages.push([room, links[slot]]);
    }
  }
  return passages;
}

/**
 * Gives the place of every room, to draw a maze yourself or to find a room by its column and row.
 *
 * @group Read rooms and passages
 * @throws TypeError for a bad layout.
 * @example
 * ```ts
 * import { hexLayout, placesOf } from '@retro/kafka-maze/layouts';
 *
 * const places = placesOf(hexLayout({ columns: 9, rows: 9, mask: (column, row) => column > row }));
 * const room = places.findIndex(({ column, row }) => column === 2 && row === 5);
 * ```
 */
export function placesOf(layout: Layout): RoomPlace[] {
  const { plan, cells } = layoutData(layout);
  const shape = shapeOf(plan);
  return Array.from(cells, (stacked) => {
    const cell = stacked % shape.cells;
    const { x, y } = shape.centre(cell);
    const floor = Math.floor(stacked / shape.cells);
    return { column: shape.column(cell), row: shape.row(cell), floor, x, y };
  });
}

/**
 * Measures a maze, to compare algorithms or seeds.
 *
 * @group Read rooms and passages
 * @throws TypeError for a layout that is not carved.
 * @example
 * ```ts
 * import { carveLayout, hexLayout, layoutStats } from '@retro/kafka-maze/layouts';
 *
 * const maze = carveLayout(hexLayout({ columns: 9, rows: 9 }), { seed: 1 });
 * const { deadEnds, solutionLength } = layoutStats(maze);
 * ```
 */
export function layoutStats(maze: LayoutMaze): LayoutStats {
  const data = mazeData(maze);
  // Carving joins all the rooms of each piece.
  const regions = new Set(data.pieces ?? [0]).size;
  const stats = measureGraph(layoutGraph(data), regions, [maze.start, maze.exit]);
  const { deadEnds, junctions, loops, solutionLength } = stats;
  return { rooms: maze.rooms, deadEnds, junctions, loops, solutionLength };
}
