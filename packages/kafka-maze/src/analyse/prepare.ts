import { OPEN, WALL } from '../constants.ts';
import { checkArea, type Grid, type GridLike, readGrid, type WithCells } from '../grid.ts';
import { cheapestPath } from './a-star.ts';
import { distancesFrom, UNREACHED } from './flood.ts';
import type { Graph } from './graph.ts';
import { tileGraph } from './neighbours.ts';
import { labelRegions, largestOf } from './regions.ts';

const MAX_AREA = 4_194_304;
const LANDMARKS = 8;

interface Preparation {
  /** The grid that it was made for. */
  readonly grid: Grid;
  /** The cells with every dead end filled in, which leaves the loops and the ways between them. */
  readonly core: Uint8Array;
  /** For a filled cell, the next one on the way out of its dead end. */
  readonly waysOut: Int32Array;
  /** When each cell was filled: always before its way out. The core comes last. */
  readonly turns: Int32Array;
  /** For each cell of the core, its steps from each landmark. */
  readonly steps: Int32Array;
}

function fillDeadEnds(graph: Graph): Pick<Preparation, 'core' | 'waysOut' | 'turns'> {
  const core = new Uint8Array(graph.closed);
  const waysOut = new Int32Array(core.length);
  const turns = new Int32Array(core.length).fill(core.length);
  const found: number[] = [];
  for (let first = 0, turn = 0; first < core.length; first++) {
    let cell = first;
    while (core[cell] === OPEN && graph.neighbours(cell, core, found, 0) === 1) {
      core[cell] = WALL;
      turns[cell] = turn++;
      cell = waysOut[cell] = found[0];
    }
  }
  return { core, waysOut, turns };
}

/** Each landmark is as far as can be from the others, in the largest region. */
function measureFromLandmarks(graph: Graph): Int32Array {
  const { labels, sizes } = labelRegions(graph);
  const steps = new Int32Array(labels.length * LANDMARKS);
  const largest = largestOf(sizes);
  if (!(sizes[largest] > 1)) return steps;
  const nearest = new Int32Array(labels.length).fill(labels.length);
  for (let i = 0, landmark = labels.indexOf(largest); i < LANDMARKS; i++) {
    const distances = distancesFrom(graph, [landmark]);
    for (let cell = 0, most = 0; cell < distances.length; cell++) {
      steps[cell * LANDMARKS + i] = distances[cell];
      nearest[cell] = Math.min(nearest[cell], distances[cell]);
      if (nearest[cell] > most) [landmark, most] = [cell, nearest[cell]];
    }
  }
  return steps;
}

/**
 * Gives a copy of a maze on which `solveMaze` finds long paths several times as fast. It serves paths
 * to one goal with no `cost` and no `diagonal`, and pays from some dozens of them. The maze has at
 * most 4,194,304 cells, and the copy takes 42 bytes for each.
 *
 * Do not write into the copy's `cells`: to change the maze, change the original and prepare it again.
 *
 * @group Solve and measure
 * @throws RangeError or TypeError for a bad maze, or one that is too large.
 * @example
 * ```ts
 * import { generateDungeon, prepareMaze, solveMaze } from '@retro/kafka-maze';
 *
 * const dungeon = prepareMaze(generateDungeon({ width: 201, height: 201, seed: 1 }));
 * const paths = dungeon.doors.map((door) => solveMaze(dungeon, { to: door }));
 * ```
 */
export function prepareMaze<T extends GridLike>(maze: T): WithCells<T> {
  const given = readGrid('maze', maze);
  checkArea('maze', given, MAX_AREA);
  const { width, height, wrap } = given;
  const grid = { width, height, wrap, cells: new Uint8Array(given.cells) };
  const filled = fillDeadEnds(tileGraph(grid));
  const steps = measureFromLandmarks(tileGraph({ ...grid, cells: filled.core }));
  const internal: Preparation = { grid, ...filled, steps };
  return { ...given, cells: grid.cells, internal };
}

/** A maze that was given other cells since keeps the field, and is not prepared. */
export function preparationOf(maze: Grid & { internal?: Preparation }): Preparation | undefined {
  const grid = maze.internal?.grid;
  const isSame = grid?.cells === maze.cells && grid.width === maze.width && grid.wrap === maze.wrap;
  return isSame ? maze.internal : undefined;
}

/** Walks out of the dead ends at both ends, and searches only the core between them. */
export function preparedPath(
  { grid, core, waysOut, turns, steps }: Preparation,
  from: number,
  to: number,
  estimateTo: (goal: number) => (cell: number) => number,
): number[] | undefined {
  const [head, tail]: number[][] = [[], []];
  let [first, last] = [from, to];
  while (turns[first] !== turns[last]) {
    if (turns[first] < turns[last]) {
      head.push(first);
      first = waysOut[first];
    } else {
      tail.push(last);
      last = waysOut[last];
    }
  }
  const isReached = (cell: number): boolean => steps[cell * LANDMARKS] !== UNREACHED;
  if (core[last] !== OPEN && first !== last) return undefined;
  if (isReached(first) !== isReached(last)) return undefined;
  const straight = estimateTo(last);
  // Two cells are at least as far apart as their steps from a landmark differ.
  const estimate = (cell: number): number => {
    let least = straight(cell);
    for (let i = 0; i < LANDMARKS; i++) {
      least = Math.max(least, Math.abs(steps[cell * LANDMARKS + i] - steps[last * LANDMARKS + i]));
    }
    return least;
  };
  const graph = tileGraph({ ...grid, cells: core });
  const middle = cheapestPath({ graph, from: first, goals: [last], estimate, maxVisits: Infinity });
  return Array.isArray(middle) ? head.concat(middle, tail.reverse()) : undefined;
}
