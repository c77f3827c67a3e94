import { openNeighbours } from '../analyse/neighbours.ts';
import { readSearch, type SolveOptions, solveMaze } from '../analyse/paths.ts';
import { OPEN, SIDE_COUNT, WALL } from '../constants.ts';
import { type Grid, type GridLike, type MazeLike, type Point, pointAt } from '../grid.ts';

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

function* search(grid: Grid, from: number, to: number): Generator<SolverStep> {
  if (grid.cells[from] !== OPEN) return;
  // Cells are walled up as they are found.
  const unseen = { ...grid, cells: grid.cells.slice() };
  const found = new Int32Array(SIDE_COUNT);
  unseen.cells[from] = WALL;
  yield { type: 'frontier', ...pointAt(grid, from), distance: 0 };
  for (let frontier = [from], distance = 0; frontier.length > 0; distance++) {
    const farther: number[] = [];
    for (const cell of frontier) {
      yield { type: 'done', ...pointAt(grid, cell), distance };
      if (cell === to) return;
      for (const next of found.subarray(0, openNeighbours(unseen, cell, found))) {
        unseen.cells[next] = WALL;
        farther.push(next);
        yield { type: 'frontier', ...pointAt(grid, next), distance: distance + 1 };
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
 * @throws RangeError or TypeError for a bad maze, or an end outside it.
 * @example
 * ```ts
 * import { generateMaze, traceSolver } from '@retro/kafka-maze';
 *
 * const { steps, path } = traceSolver(generateMaze({ seed: 1 }));
 * const searched = [...steps].filter(({ type }) => type === 'done');
 * console.log(`${searched.length} cells searched for a path of ${path?.length}`);
 * ```
 */
export function traceSolver(maze: GridLike | MazeLike, options: SolveOptions = {}): SolverTrace {
  const { grid, from, to } = readSearch(maze, options);
  const kept = { ...grid, cells: Uint8Array.from(grid.cells) };
  const path = solveMaze(grid, options);
  const route = path?.slice() ?? [];
  function* steps(): Generator<SolverStep> {
    yield* search(kept, from, to);
    for (let distance = route.length - 1; distance >= 0; distance--) {
      yield { type: 'path', ...route[distance], distance };
    }
  }
  return { steps: { [Symbol.iterator]: steps }, path };
}
