import { type FrozenCells, type Grid, type GridLike, readSmallGrid } from '../grid.ts';
import { AStar, type Estimate, type Visit } from './a-star.ts';
import { type Climb, openClimb } from './climb.ts';
import { type Contraction, contract, SLOTS } from './contract.ts';
import { best } from './graph.ts';
import { tileGraph } from './neighbours.ts';
import { findRegions, largestOf } from './regions.ts';

/** The steps from a landmark to what it cannot reach. No path is half as long. */
export const FAR = 0x20000000;
export const LANDMARKS = 8;

export interface Preparation extends FrozenCells {
  readonly graph: Contraction;
  /** For each cell of the core, where its steps from the landmarks begin in `steps`; otherwise 0. */
  readonly rows: Int32Array;
  readonly steps: Int32Array;
  /** Room for the climbs from both ends of a path. It is empty between calls. */
  readonly climbs: readonly [Climb, Climb];
}

const noEstimate: Estimate = () => 0;

export function stepFrom(
  search: AStar,
  visit: Visit,
  { degrees, targets, lengths }: Contraction,
): void {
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
  return {
    frozen: Object.freeze(frozen),
    grid,
    graph,
    rows,
    steps,
    climbs: [openClimb(graph), openClimb(graph)],
  };
}

/**
 * Gives a copy of a maze on which `solveMaze` finds long paths several times as fast. It serves paths
 * to one goal with no `cost` and no `diagonal`, and pays from some dozens of them. The maze has at
 * most 4,194,304 cells, and the copy takes about 85 bytes for each.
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
