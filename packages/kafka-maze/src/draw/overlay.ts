import { throwBadArgument } from '@private/checks';
import { solveMaze } from '../analyse/paths.ts';
import { OPEN, WALL } from '../constants.ts';
import { checkedCell, type Grid, type Maze, type Point } from '../grid.ts';

/** What is drawn over the walls, as indexes in `cells`. */
export interface Overlay {
  readonly start: number | undefined;
  readonly exit: number | undefined;
  readonly path: readonly number[];
}

export function readOverlay(maze: Grid | Maze, solution: boolean | readonly Point[]): Overlay {
  if (typeof solution !== 'boolean' && !Array.isArray(solution)) {
    throwBadArgument(TypeError, 'solution', 'true, false or an array of points', solution);
  }
  const start = 'start' in maze ? checkedCell('maze.start', maze.start, maze) : undefined;
  const exit = 'exit' in maze ? checkedCell('maze.exit', maze.exit, maze) : undefined;
  const hasEnds = start !== undefined && exit !== undefined;
  if (solution === true && !hasEnds) {
    throwBadArgument(
      TypeError,
      'solution',
      'an array of points for a grid with no start or exit',
      solution,
    );
  }
  const points = (solution === true ? solveMaze(maze) : solution) || [];
  return {
    start,
    exit,
    path: Array.from(points, (point) => checkedCell('solution[]', point, maze)),
  };
}

/** What a cell of a drawing shows, besides `OPEN` and `WALL`. */
export const PATH = 2;
export const SEAM = 3;
export const START = 4;
export const EXIT = 5;

/** The kind of each cell, for formats that draw cell by cell. */
export function cellKinds(maze: Grid | Maze, solution: boolean | readonly Point[]): Uint8Array {
  const { start, exit, path } = readOverlay(maze, solution);
  const { width, cells, wrap } = maze;
  const kinds = cells.map((cell) => (cell === OPEN ? OPEN : WALL));
  for (const cell of path) if (cells[cell] === OPEN) kinds[cell] = PATH;
  if (wrap) {
    for (let cell = 0; cell < cells.length; cell += width) {
      if (cells[cell] === OPEN) kinds[cell] = SEAM;
    }
  }
  if (exit !== undefined) kinds[exit] = EXIT;
  if (start !== undefined) kinds[start] = START;
  return kinds;
}
