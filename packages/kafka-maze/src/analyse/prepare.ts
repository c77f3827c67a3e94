import {
  type FrozenCells,
  type Grid,
  type GridLike,
  type Point,
  pointAt,
  readSmallGrid,
} from '../grid.ts';
import { AStar, type Estimate, type Visit } from './a-star.ts';
import { type Contraction, contract, NO_NODE, SLOTS, slotOf } from './contract.ts';
import { best } from './graph.ts';
import { tileGraph } from './neighbours.ts';
import { findRegions, largestOf } from './regions.ts';

/** The steps from a landmark to what it cannot reach. No path is half as long. */
const FAR = 0x20000000;
const LANDMARKS = 8;

interface Preparation extends FrozenCells {
  readonly graph: Contraction;
  /** For each cell of the core, where its steps from the landmarks begin in `steps`; otherwise 0. */
  readonly rows: Int32Array;
  readonly steps: Int32Array;
}

const noEstimate: Estimate = () => 0;

function stepFrom(search: AStar, visit: Visit, { degrees, targets, lengths }: Contraction): void {
  const first = visit.node * SLOTS;
  for (let slot = first; slot < first + degrees[visit.node]; slot++) {
    if (targets[slot] !== visit.previous?.node) search.step(visit, targets[slot], lengths[slot]);
  }
}

/** Each landmark is as far as can be from the others, in the core of the largest region. */
function prepare(grid: Grid): Preparation {
  const graph = contract(tileGraph(grid));
  const { labels, sizes } = findRegions(grid);
  const largest = largestOf(sizes);
  const rows = new Int32Array(labels.length);
  const core: number[] = [];
  for (let cell = 0; cell < labels.length; cell++) {
    if (graph.degrees[cell] > 2 && labels[cell] === largest)
      rows[cell] = core.push(cell) * LANDMARKS;
  }
  const steps = new Int32Array((core.length + 1) * LANDMARKS).fill(FAR);
  const nearest = new Int32Array(labels.length).fill(FAR);
  for (let i = 0; i < LANDMARKS && core.length > 0; i++) {
    const search = new AStar(
      best(core, (cell) => nearest[cell]),
      noEstimate,
    );
    for (let visit = search.take(); visit; visit = search.take()) {
      steps[rows[visit.node] + i] = visit.spent;
      nearest[visit.node] = Math.min(nearest[visit.node], visit.spent);
      stepFrom(search, visit, graph);
    }
  }
  const frozen = new Array<number>(labels.length);
  for (let cell = 0; cell < frozen.length; cell++) frozen[cell] = grid.cells[cell];
  return { frozen: Object.freeze(frozen), grid, graph, rows, steps };
}

/**
 * Gives a copy of a maze on which `solveMaze` finds long paths several times as fast. It serves paths
 * to one goal with no `cost` and no `diagonal`, and pays from some dozens of them. The maze has at
 * most 4,194,304 cells, and the copy takes about 70 bytes for each.
 *
 * The copy's `cells` are a frozen array. To change the maze, change the original and prepare it again.
 * A clone or a saved copy is an ordinary maze.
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
export function prepareMaze<T extends GridLike>(
  maze: T,
): Omit<T, 'cells'> & { readonly cells: readonly number[] } {
  const given = readSmallGrid('maze', maze);
  const { width, height, wrap } = given;
  const internal = prepare({ width, height, wrap, cells: new Uint8Array(given.cells) });
  return { ...maze, cells: internal.frozen, internal };
}

/** A maze that was given other cells since keeps the field, and is not prepared. */
export function preparationOf(maze: Grid & { internal?: Preparation }): Preparation | undefined {
  const grid = maze.internal?.grid;
  const isSame = grid?.cells === maze.cells && grid.width === maze.width && grid.wrap === maze.wrap;
  return isSame ? maze.internal : undefined;
}

/** Writes the cells that an edge skips. It leaves `from`, which is at index `at` of the path. */
function unfold(
  preparation: Preparation,
  slot: number,
  from: number,
  path: Point[],
  at: number,
  way: number,
): void {
  const { targets, lengths, skipped } = preparation.graph;
  for (let node = from, index = at, middle = skipped[slot]; middle !== NO_NODE; ) {
    const back = middle * SLOTS + (targets[middle * SLOTS] === node ? 0 : 1);
    if (lengths[back] > 1) unfold(preparation, back, node, path, index, way);
    index += way * lengths[back];
    path[index] = pointAt(preparation.grid, middle);
    node = middle;
    middle = skipped[back ^ 1];
  }
}

/** Writes the way of a search into `path`, from index `origin` forwards or backwards. */
function writePath(
  preparation: Preparation,
  last: Visit,
  path: Point[],
  origin: number,
  way: number,
): void {
  for (let visit: Visit | undefined = last; visit; visit = visit.previous) {
    path[origin + way * visit.spent] = pointAt(preparation.grid, visit.node);
    if (!visit.previous) return;
    const { node, spent } = visit.previous;
    const slot = slotOf(preparation.graph, node, visit.node);
    unfold(preparation, slot, node, path, origin + way * spent, way);
  }
}

/** Searches from both ends towards the core, and from `from` on through it until the two meet. */
export function preparedPath(
  preparation: Preparation,
  from: number,
  to: number,
  straight: Estimate,
): Point[] | undefined {
  const { graph, rows, steps } = preparation;
  const goalSteps = new Int32Array(LANDMARKS);
  for (let i = 0; i < LANDMARKS; i++) goalSteps[i] = FAR;
  // This search is run to its end, and the estimate only lets straight ways skip the heap.
  const back = new AStar(to, (cell) => -straight(cell));
  for (let visit = back.take(); visit; visit = back.take()) {
    if (graph.degrees[visit.node] <= 2) stepFrom(back, visit, graph);
    for (let i = 0, row = rows[visit.node]; row && i < LANDMARKS; i++) {
      goalSteps[i] = Math.min(goalSteps[i], visit.spent + steps[row + i]);
    }
  }
  // Two cells are at least as far apart as their steps from a landmark differ.
  const forth = new AStar(from, (cell) => {
    let least = straight(cell);
    for (let i = 0, row = rows[cell]; row && i < LANDMARKS; i++) {
      least = Math.max(least, Math.abs(steps[row + i] - goalSteps[i]));
    }
    return least;
  });
  let meeting: [Visit, Visit] | undefined;
  let shortest = FAR / 2;
  for (let visit = forth.take(); visit && visit.total < shortest; visit = forth.take()) {
    const other = back.visitOf(visit.node);
    if (other && visit.spent + other.spent < shortest) {
      meeting = [visit, other];
      shortest = visit.spent + other.spent;
    }
    stepFrom(forth, visit, graph);
  }
  if (!meeting) return undefined;
  const path = new Array<Point>(shortest + 1);
  writePath(preparation, meeting[0], path, 0, 1);
  writePath(preparation, meeting[1], path, shortest, -1);
  return path;
}
