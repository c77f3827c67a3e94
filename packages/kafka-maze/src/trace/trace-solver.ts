import { checkObject } from '@private/checks';
import { UNREACHED } from '../analyse/flood.ts';
import { type Graph, waysOf } from '../analyse/graph.ts';
import { tileGraph } from '../analyse/neighbours.ts';
import { readCells, type SolveOptions, solveMaze } from '../analyse/paths.ts';
import { checkedCell, type GridLike, type MazeLike, type Point, readGrid } from '../grid.ts';

/** One step of a search. */
export interface SolverStep extends Point {
  /**
   * `'frontier'` when the search finds the cell, `'done'` when it looks round from it, and `'path'`
   * as the solution is followed back from its end.
   */
  readonly type: 'frontier' | 'done' | 'path';
  /** The steps from the start to the cell. */
  readonly distance: number;
}

/** How a maze was solved. */
export interface SolverTrace {
  /** They are worked out as they are read, and can be read any number of times. */
  readonly steps: Iterable<SolverStep>;
  /** What `solveMaze` gives for the same arguments. */
  readonly path: Point[] | undefined;
}

function* search(graph: Graph, from: number, to: number): Generator<SolverStep> {
  if (graph.closed[from]) return;
  const seen = graph.closed.slice();
  seen[from] = 1;
  yield { type: 'frontier', ...graph.place(from), distance: 0 };
  for (let frontier = [from], distance = 0; frontier.length > 0; distance++) {
    const farther: number[] = [];
    for (const cell of frontier) {
      yield { type: 'done', ...graph.place(cell), distance };
      if (cell === to) return;
      for (const next of waysOf(graph, cell, seen)) {
        farther.push(next);
        yield { type: 'frontier', ...graph.place(next), distance: distance + 1 };
      }
    }
    frontier = farther;
  }
}

/**
 * Solves a maze as {@link solveMaze} does, and gives every step of a breadth-first search from the
 * start, for animations and lessons.
 *
 * @group Show every step
 * @throws RangeError or TypeError for a bad maze, an end outside it, and `cost` or `diagonal`.
 * @example
 * ```ts
 * import { generateMaze, traceSolver } from '@retro/kafka-maze';
 *
 * const { steps, path } = traceSolver(generateMaze({ seed: 1 }));
 * const searched = [...steps].filter(({ type }) => type === 'done');
 * console.log(`${searched.length} cells searched for a path of ${path?.length}`);
 * ```
 */
export function traceSolver(
  maze: GridLike | MazeLike,
  options: Pick<SolveOptions, 'from' | 'to'> = {},
): SolverTrace {
  const grid = readGrid('maze', maze);
  const { cost, diagonal }: SolveOptions = checkObject('options', options);
  if (cost || diagonal) throw new TypeError('cost and diagonal cannot be traced: use solveMaze');
  const path = solveMaze(grid, options);
  const route = path?.slice() ?? [];
  const [from] = readCells(grid, 'from', options.from);
  const to = path ? checkedCell('to', path.at(-1), grid) : UNREACHED;
  const kept = tileGraph({ ...grid, cells: new Uint8Array(grid.cells) });
  function* steps(): Generator<SolverStep> {
    yield* search(kept, from, to);
    for (let distance = route.length - 1; distance >= 0; distance--) {
      yield { type: 'path', ...route[distance], distance };
    }
  }
  return { steps: { [Symbol.iterator]: steps }, path };
}
