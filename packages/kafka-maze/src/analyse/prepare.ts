import { checkArea, type Grid, type GridLike, readGrid, type WithCells } from '../grid.ts';
import { AStar, type Estimate, pathTo, type Visit } from './a-star.ts';
import { type Contraction, contract, SLOTS, slotOf, unfold } from './contract.ts';
import { best } from './graph.ts';
import { tileGraph } from './neighbours.ts';
import { findRegions, largestOf } from './regions.ts';

const MAX_AREA = 4_194_304;
const LANDMARKS = 8;
/** The steps from a landmark to what it cannot reach. No path is half as long. */
const FAR = 1 << 29;

interface Preparation {
  /** The grid that it was made for. */
  readonly grid: Grid;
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
  return { grid, graph, rows, steps };
}

/**
 * Gives a copy of a maze on which `solveMaze` finds long paths several times as fast. It serves paths
 * to one goal with no `cost` and no `diagonal`, and pays from some dozens of them. The maze has at
 * most 4,194,304 cells, and the copy takes about 60 bytes for each.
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
  return { ...given, cells: grid.cells, internal: prepare(grid) };
}

/** A maze that was given other cells since keeps the field, and is not prepared. */
export function preparationOf(maze: Grid & { internal?: Preparation }): Preparation | undefined {
  const grid = maze.internal?.grid;
  const isSame = grid?.cells === maze.cells && grid.width === maze.width && grid.wrap === maze.wrap;
  return isSame ? maze.internal : undefined;
}

/** Searches from both ends towards the core, and from `from` on through it until the two meet. */
export function preparedPath(
  { graph, rows, steps }: Preparation,
  from: number,
  to: number,
  straight: Estimate,
): number[] | undefined {
  const goalSteps = new Array<number>(LANDMARKS).fill(FAR);
  const back = new AStar(to, noEstimate);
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
  const [head, tail] = meeting.map(pathTo);
  const over = (node: number, next: number): number => graph.skipped[slotOf(graph, node, next)];
  const path = [from];
  for (let i = 1; i < head.length; i++) {
    unfold(graph, head[i - 1], head[i], over(head[i - 1], head[i]), path);
  }
  for (let i = tail.length - 1; i > 0; i--) {
    unfold(graph, tail[i], tail[i - 1], over(tail[i - 1], tail[i]), path);
  }
  return path;
}
