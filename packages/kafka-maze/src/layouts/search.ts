import { checkObject } from '@private/checks';
import { UNREACHED } from '../analyse/flood.ts';
import { NO_ROOM, OPEN } from '../constants.ts';
import { checkRoom, type LayoutMaze, type MazeData, mazeData } from './layout.ts';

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

export function measureFrom(data: MazeData, from: number): Int32Array {
  const { starts, links } = data;
  const distances = new Int32Array(starts.length - 1).fill(UNREACHED);
  const queue = new Int32Array(distances.length);
  distances[from] = 0;
  queue[0] = from;
  for (let done = 0, size = 1; done < size; done++) {
    const room = queue[done];
    for (let slot = starts[room]; slot < starts[room + 1]; slot++) {
      if (!isPassage(data, slot) || distances[links[slot]] !== UNREACHED) continue;
      distances[links[slot]] = distances[room] + 1;
      queue[size++] = links[slot];
    }
  }
  return distances;
}

/**
 * Gives the number of passages from one room to each, with -1 for rooms out of reach.
 *
 * @group Carve, solve and draw
 * @throws RangeError or TypeError for a bad maze or room.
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
  const path = [checkRoom('from', from, maze)];
  const distances = measureFrom(data, checkRoom('to', to, maze));
  if (distances[from] === UNREACHED) return undefined;
  for (let room = from; room !== to; path.push(room)) {
    let slot = data.starts[room];
    while (!isPassage(data, slot) || distances[data.links[slot]] >= distances[room]) slot++;
    room = data.links[slot];
  }
  return path;
}
