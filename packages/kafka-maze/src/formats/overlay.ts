import { refuse } from '@private/checks';
import { solveMaze } from '../analysis/paths.ts';
import { checkedCell, type Grid, type Maze, type Point } from '../grid.ts';

/** What is drawn over the walls, as indexes in `cells`. */
export interface Overlay {
  readonly start: number | undefined;
  readonly exit: number | undefined;
  readonly path: readonly number[];
}

export function readOverlay(maze: Grid | Maze, solution: boolean | readonly Point[]): Overlay {
  if (typeof solution !== 'boolean' && !Array.isArray(solution)) {
    refuse(TypeError, 'solution', 'true, false or an array of points', solution);
  }
  const start = 'start' in maze ? checkedCell('maze.start', maze.start, maze) : undefined;
  const exit = 'exit' in maze ? checkedCell('maze.exit', maze.exit, maze) : undefined;
  const hasEnds = start !== undefined && exit !== undefined;
  if (solution === true && !hasEnds) {
    refuse(TypeError, 'solution', 'an array of points for a grid with no start or exit', solution);
  }
  const points = (solution === true ? solveMaze(maze) : solution) || [];
  return {
    start,
    exit,
    path: Array.from(points, (point) => checkedCell('solution[]', point, maze)),
  };
}
