import { checkObject } from '@private/checks';
import { distancesFrom, shortestPath } from '../analyse/flood.ts';
import type { Graph } from '../analyse/graph.ts';
import { NO_ROOM, OPEN } from '../constants.ts';
import type { Point } from '../grid.ts';
import { checkRoom, type LayoutMaze, MAX_SIDES, type MazeData, mazeData } from './layout.ts';

/** The options of {@link layoutDistances}. */
export interface LayoutDistanceOptions {
  /** A room. Default: the maze's start. */
  readonly from?: number;
}

/** The options of {@link solveLayout}. */
export interface LayoutSolveOptions extends LayoutDistanceOptions {
  /** A room. Default: the maze's exit. */
  readonly to?: number;
}

export function isPassage({ links, doors, walls }: MazeData, slot: number): boolean {
  return links[slot] !== NO_ROOM && walls[doors[slot]] === OPEN;
}

/** The square of the cosine of 40°. A path that bends less, as it does round a ring, goes straight on. */
const STRAIGHT = 0.587;

/** Every room is a node, and a passage is as long as two steps on tiles. */
class LayoutGraph implements Graph {
  readonly closed: Uint8Array;
  readonly stride: number = 2;
  readonly found: Int32Array;
  readonly data: MazeData;

  constructor(data: MazeData) {
    this.closed = new Uint8Array(data.cells.length);
    this.found = new Int32Array(Math.min(data.links.length, MAX_SIDES));
    this.data = data;
  }

  neighbours(room: number, found: Int32Array, at: number, seen?: Uint8Array): number {
    const { starts, links } = this.data;
    let end = at;
    for (let slot = starts[room]; slot < starts[room + 1]; slot++) {
      if (!isPassage(this.data, slot) || seen?.[links[slot]]) continue;
      found[end++] = links[slot];
      if (seen) seen[links[slot]] = 1;
    }
    return end;
  }

  place(room: number): Point {
    const { places } = this.data.survey;
    return { x: places[2 * room], y: places[2 * room + 1] };
  }

  floor(room: number): number {
    return Math.floor(this.data.cells[room] / this.data.survey.cellsPerFloor);
  }

  turns(before: number, room: number, after: number): boolean {
    const [a, b, c] = [this.place(before), this.place(room), this.place(after)];
    const [x1, y1, x2, y2] = [b.x - a.x, b.y - a.y, c.x - b.x, c.y - b.y];
    const along = x1 * x2 + y1 * y2;
    return along <= 0 || along * along < STRAIGHT * (x1 * x1 + y1 * y1) * (x2 * x2 + y2 * y2);
  }
}

export function layoutGraph(data: MazeData): Graph {
  return new LayoutGraph(data);
}

export function measureFrom(data: MazeData, from: number): Int32Array {
  return distancesFrom(layoutGraph(data), [from]);
}

/**
 * Gives the number of passages from one room to each, with -1 for rooms out of reach.
 *
 * @group Carve, solve and draw
 * @throws RangeError or TypeError for a bad maze or room.
 * @example
 * ```ts
 * import { carveLayout, hexLayout, layoutDistances } from '@retro/kafka-maze/layouts';
 *
 * const maze = carveLayout(hexLayout({ columns: 9, rows: 9 }), { seed: 1 });
 * console.log(layoutDistances(maze)[maze.exit], 'passages lead to the exit');
 * ```
 */
export function layoutDistances(maze: LayoutMaze, options: LayoutDistanceOptions = {}): Int32Array {
  const data = mazeData(maze);
  const { from = maze.start } = checkObject('options', options);
  return measureFrom(data, checkRoom('from', from, maze));
}

/**
 * Finds a shortest path as room numbers, with both its ends, or `undefined` when there is none.
 *
 * @group Carve, solve and draw
 * @throws RangeError or TypeError for a bad maze or room.
 * @example
 * ```ts
 * import { carveLayout, polarLayout, solveLayout } from '@retro/kafka-maze/layouts';
 *
 * const maze = carveLayout(polarLayout({ rings: 6 }), { seed: 1 });
 * console.log(solveLayout(maze)); // from the rim to room 0, in the centre
 * ```
 */
export function solveLayout(
  maze: LayoutMaze,
  options: LayoutSolveOptions = {},
): number[] | undefined {
  const data = mazeData(maze);
  const { from = maze.start, to = maze.exit } = checkObject('options', options);
  return shortestPath(layoutGraph(data), checkRoom('from', from, maze), [
    checkRoom('to', to, maze),
  ]);
}
