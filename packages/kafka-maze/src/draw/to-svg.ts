import { checkBoolean, checkObject, checkOneOf, throwBadArgument } from '@private/checks';
import { UNREACHED } from '../analyse/flood.ts';
import { gapAt, outlineOf } from '../analyse/outline.ts';
import { distanceMap } from '../analyse/paths.ts';
import { type Grid, type GridLike, type MazeLike, pointAt, readGrid } from '../grid.ts';
import { readOverlay } from './overlay.ts';
import { ROUNDED, readLook, type SvgOptions, svgDocument } from './svg-frame.ts';
import { paths } from './svg-parts.ts';
import { distanceBands, trail, wallBlocks, wallInsides, wallLines } from './svg-paths.ts';

const CRISP = 'shape-rendering="crispEdges"';

function stroke(color: string, attributes: string, data: string): string {
  return paths(`stroke="${color}" ${attributes}`, data);
}

function drawBlocks(walls: Grid, color: string): string {
  return stroke(color, `${CRISP} transform="translate(-.5)"`, wallBlocks(walls));
}

function drawLines(walls: Grid, color: string, thickness: number): string {
  const width = `${thickness}`.replace(/^0/, '');
  return (
    stroke(color, 'transform="translate(0 .5)"', wallInsides(walls)) +
    stroke(color, `stroke-width="${width}" ${ROUNDED}`, wallLines(walls))
  );
}

function drawDistances(grid: Grid, ends: readonly number[], colors: string[]): string[] {
  if (colors.length === 0) return [];
  if (!('start' in grid))
    throwBadArgument(TypeError, 'colorByDistance', 'off for a grid with no start', true);
  const distances = distanceMap(grid);
  // Colour would spill out of a gap.
  for (const cell of ends.flatMap((end) => gapAt(grid, end))) distances[cell] = UNREACHED;
  return distanceBands(grid.width, distances, colors.length).map((data, band) =>
    paths(`fill="${colors[band]}" ${CRISP}`, data),
  );
}

/**
 * Draws a maze as an SVG document, which can also be put straight into a page. The title and the
 * colours are escaped, so they may come from users.
 *
 * @group Draw and print
 * @throws RangeError or TypeError for a bad maze or option.
 * @example
 * ```ts
 * import { generateMaze, mazeToSvg } from '@retro/kafka-maze';
 *
 * console.log(mazeToSvg(generateMaze({ seed: 1 }), { solution: true, title: 'Level 1' }));
 * ```
 */
export function mazeToSvg(maze: GridLike | MazeLike, options: SvgOptions = {}): string {
  const grid = readGrid('maze', maze);
  const { style = 'lines', outline = false, solution = false } = checkObject('options', options);
  checkOneOf('style', style, ['lines', 'blocks']);
  checkBoolean('outline', outline);
  const look = readLook(options, 0.5);
  const { start, exit, path } = readOverlay(grid, solution);
  const { width, height } = grid;
  const ends = [start, exit].filter((end) => end !== undefined);
  const walls = outline ? outlineOf(grid, ends) : grid;
  const [from, to] = [start, exit].map((end) => (end === undefined ? end : pointAt(grid, end)));
  return svgDocument(look, { corner: '-.5', width, height, start: from, exit: to }, [
    ...drawDistances(grid, ends, look.bands),
    style === 'blocks' ? drawBlocks(walls, look.wall) : drawLines(walls, look.wall, look.thickness),
    stroke(look.solution, `stroke-width=".4" ${ROUNDED}`, trail(grid, path)),
  ]);
}
