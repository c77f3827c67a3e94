import { type GridLike, isLayout, type Maze, readGrid, type WithCells } from '../grid.ts';
import { checkEnds, chooseEnds, type LayoutEnds } from '../layouts/ends.ts';
import { type LayoutMaze, mazeData } from '../layouts/layout.ts';
import { type EndPlacement, placeTileEnds } from './tile-ends.ts';

/**
 * Gives a tile maze or a carved layout a new start and exit, and keeps its other fields. On tiles,
 * the old gaps are closed, and an end on the outline, a mask's included, gets a gap and stands in it.
 *
 * | `placement` | Start and exit |
 * | --- | --- |
 * | `'longest'` | the two places with the longest way between them; with loops, at least half of it |
 * | `'longest-outline'` | the same, on the outline. If the two are on one floor and less than two rooms or a tenth of the shape's longer side apart, one moves at least a third away |
 * | `'across'` | a long way from the outline's first sixth to its last: left to right in a wide shape, and otherwise top to bottom |
 * | `'corners'` | top left, and bottom right; in a graph, the first room and the last |
 * | `'top-bottom'` | the middle of the top, and of the bottom |
 * | `'top-centre'` | the middle of the top, and the centre |
 * | `'centre'` | the outline, as far as can be from an exit in the centre |
 * | `{ start, exit }` | those very rooms or cells. A wall is opened |
 *
 * A named placement stays in the largest region, so its maze can always be solved. All but the first
 * two start on the lowest floor and end on the highest.
 *
 * @group Build levels
 * @throws RangeError or TypeError for a bad maze or placement, for a given cell that is walled in,
 * and for given rooms that no passages join.
 * @example
 * ```ts
 * import { generateMaze, mazeToText, placeEnds, wilson } from '@retro/kafka-maze';
 *
 * const maze = placeEnds(generateMaze({ seed: 1, algorithm: wilson }), 'top-bottom');
 * console.log(mazeToText(maze, { solution: true }));
 * ```
 */
export function placeEnds<T extends GridLike | LayoutMaze>(
  maze: T,
  placement: T extends GridLike ? EndPlacement : LayoutEnds,
): T extends GridLike ? WithCells<T> & Maze : T;
/** The same, for code that is generic in its kind of grid. */
export function placeEnds<T extends GridLike>(
  maze: T,
  placement: EndPlacement,
): WithCells<T> & Maze;
export function placeEnds(
  maze: GridLike | LayoutMaze,
  placement: EndPlacement | LayoutEnds,
): Maze | LayoutMaze {
  if (!isLayout(maze)) return placeTileEnds(readGrid('maze', maze), placement as EndPlacement);
  const [data, ends] = [mazeData(maze), placement as LayoutEnds];
  checkEnds(ends, maze, data, 'placement');
  return { ...maze, ...chooseEnds(ends, data) };
}
