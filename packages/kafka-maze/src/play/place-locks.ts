import { checkInteger, checkObject } from '@private/checks';
import { createRng, openStream, type Seed } from '@retro/rng';
import { findWays } from '../analyse/graph.ts';
import { tileGraph } from '../analyse/neighbours.ts';
import { distanceMap, solveMaze } from '../analyse/paths.ts';
import { type Level, readPlaces } from '../export/level.ts';
import { fraction } from '../generate/table.ts';
import { type Grid, type MazeLike, type Point, pointAt, readGrid } from '../grid.ts';

/** A door, and the cell where its key lies. */
export interface Lock {
  readonly door: Point;
  readonly key: Point;
}

/** The options of {@link placeLocks}. */
export interface LockOptions {
  /** How many locks are wanted, from 0 to 1,000. Default: 1. */
  readonly count?: number;
  /** The same maze, count and seed give the same locks. Default: 0. */
  readonly seed?: Seed;
}

/** A cell that every way from the start to the exit passes through. */
interface Cut {
  readonly cell: number;
  /** How many cells can be reached while it is shut. */
  readonly before: number;
  /** How many of those are off the path. */
  readonly aside: number;
}

const MAX_LOCKS = 1000;

/**
 * Walks a shortest path, and floods the branches of each of its cells. A cell is a cut if no earlier
 * branch meets the path beyond it. `reached` lists the cells in the order in which they were met.
 */
function findCuts(grid: Grid, path: readonly number[]): { cuts: Cut[]; reached: number[] } {
  // The step of each cell of the path, from 1; -1 for other cells once they are reached.
  const steps = new Int32Array(grid.cells.length);
  for (const [step, cell] of path.entries()) steps[cell] = step + 1;
  const graph = tileGraph(grid);
  const { found } = graph;
  const [cuts, reached]: [Cut[], number[]] = [[], []];
  let furthest = 0;
  for (const [step, cell] of path.slice(0, -1).entries()) {
    const before = reached.length;
    if (furthest === steps[cell]) cuts.push({ cell, before, aside: before - step });
    for (let next = reached.push(cell) - 1; next < reached.length; next++) {
      for (let i = findWays(graph, reached[next]) - 1; i >= 0; i--) {
        furthest = Math.max(furthest, steps[found[i]]);
        if (steps[found[i]] !== 0) continue;
        steps[found[i]] = -1;
        reached.push(found[i]);
      }
    }
  }
  return { cuts, reached };
}

/** Up to `count` cuts, spread over the maze, each with room before it for the keys so far. */
function chooseDoors(cuts: readonly Cut[], count: number, random: () => number): Cut[] {
  const earliest: number[] = [];
  cuts.forEach(({ before }, cut) => {
    // The start, and a key and a door for each earlier lock, leave no room for this key.
    if (earliest.length < count && before > 2 * earliest.length + 1) earliest.push(cut);
  });
  const doors: Cut[] = [];
  for (let lock = earliest.length - 1, next = cuts.length; lock >= 0; lock--) {
    const aim = Math.floor((cuts.length * (lock + 0.5 + random() / 2)) / earliest.length);
    next = Math.max(earliest[lock], Math.min(aim, next - 1));
    doors.unshift(cuts[next]);
  }
  return doors;
}

/**
 * Places locked doors between the start and the exit, each with a key, in the order of play. No door
 * can be gone round, and each key can be reached while its door and all later ones are shut. Keys lie
 * as far out of the way as they can, and a dungeon's own doors are used if there are enough. There are
 * fewer locks if no more fit: none in a maze with two separate ways to the exit, or with no way.
 *
 * @group Play on a maze
 * @throws RangeError or TypeError for a bad maze or option.
 * @example
 * ```ts
 * import { generateDungeon, placeLocks } from '@retro/kafka-maze';
 *
 * for (const { door, key } of placeLocks(generateDungeon({ seed: 1 }), { count: 3, seed: 1 })) {
 *   console.log('the key at', key, 'opens', door);
 * }
 * ```
 */
export function placeLocks(maze: MazeLike & Level, options: LockOptions = {}): Lock[] {
  const grid = readGrid('maze', maze);
  const { count = 1, seed = 0 } = checkObject('options', options);
  checkInteger('count', count, 0, MAX_LOCKS);
  const stream = openStream(createRng(seed, 'kafka-maze locks'));
  const cellOf = ({ x, y }: Point): number => y * grid.width + x;
  const ownDoors = new Set(readPlaces('maze.', maze).doors?.map(cellOf));
  const path = (solveMaze(grid) ?? []).map(cellOf);
  const { cuts, reached } = findCuts(grid, path);
  // With a branch between one door and the next, a key can lie out of the way.
  const apart = (places: Cut[]): Cut[] =>
    places.filter(({ aside }, i) => aside > (places[i - 1]?.aside ?? 0));
  const doors = [apart(cuts.filter(({ cell }) => ownDoors.has(cell))), apart(cuts), cuts]
    .map((places) => chooseDoors(places, count, () => fraction(stream)))
    .reduce((best, other) => (other.length > best.length ? other : best));

  const [toStart, toExit] = [grid.start, grid.exit].map((from) => distanceMap(grid, { from }));
  const taken = new Set([path[0], ...doors.map(({ cell }) => cell)]);
  const freeCells = (from: number, to: number): number[] =>
    reached.slice(from, to).filter((cell) => !taken.has(cell));
  return doors.map(({ cell, before }, lock) => {
    const pastLastDoor = freeCells(doors[lock - 1]?.before ?? 0, before);
    const key = (pastLastDoor.length > 0 ? pastLastDoor : freeCells(0, before)).reduce((a, b) =>
      (toStart[a] + toExit[a] - toStart[b] - toExit[b] || b - a) > 0 ? a : b,
    );
    taken.add(key);
    return { door: pointAt(grid, cell), key: pointAt(grid, key) };
  });
}
