import { checkBoolean, checkObject, checkOneOf, throwBadArgument } from '@private/checks';
import { UNREACHED } from '../analyse/flood.ts';
import { gapAt, outlineOf } from '../analyse/outline.ts';
import { distanceMap } from '../analyse/paths.ts';
import { type Grid, type GridLike, type MazeLike, type Point, pointAt, readGrid } from '../grid.ts';
import { type MazeColors, readColors } from './colors.ts';
import { readOverlay } from './overlay.ts';
import { checkThickness, ROUNDED, svgFrame } from './svg-frame.ts';
import { escaped, paths, readDistanceColors } from './svg-parts.ts';
import { distanceBands, trail, wallBlocks, wallInsides, wallLines } from './svg-paths.ts';

/** The options of {@link mazeToSvg}. Colours are any that SVG knows. */
export interface SvgOptions extends MazeColors {
  /** `'lines'` draws thin rounded walls; `'blocks'` fills each wall cell. Default: `'lines'`. */
  readonly style?: 'lines' | 'blocks';
  /** Of the lines, in cells, from 0.02 to 1.5. Rooms are 2 cells apart. Default: 0.5. */
  readonly wallThickness?: number;
  /**
   * Leaves blank what a mask filled, and draws a gap at each end that is on the outline.
   * Default: `false`.
   */
  readonly outline?: boolean;
  /**
   * Colours the floor by the steps from the start: `true` from yellow to blue, or with up to 256
   * colours of yours, from near to far. Default: `false`.
   */
  readonly colorByDistance?: boolean | readonly string[];
  /** `true` draws a shortest path; an array draws that path. Default: `false`. */
  readonly solution?: boolean | readonly Point[];
  /** Pixels for each cell, from 0.01 to 1,000. Default: 12. */
  readonly cellSize?: number;
  /** The picture's name, for screen readers and tooltips. Default: `'Maze'`. */
  readonly title?: string;
}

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

function disc({ x, y }: Point, color: string): string {
  return `<circle fill="${color}" cx="${x}" cy="${y}" r=".45"/>`;
}

function diamond({ x, y }: Point, color: string): string {
  return `<path fill="${color}" d="M${x} ${y}m-.5 0 .5-.5 .5 .5-.5 .5z"/>`;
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
  const {
    style = 'lines',
    wallThickness = 0.5,
    outline = false,
    colorByDistance = false,
    solution = false,
  } = checkObject('options', options);
  checkOneOf('style', style, ['lines', 'blocks']);
  checkThickness(wallThickness);
  checkBoolean('outline', outline);
  const colors = readColors(options, escaped);
  const frame = svgFrame(options, colors.background);
  const bandColors = readDistanceColors(colorByDistance);
  const { start, exit, path } = readOverlay(grid, solution);
  const { width, height } = grid;
  const ends = [start, exit].filter((end) => end !== undefined);
  const walls = outline ? outlineOf(grid, ends) : grid;
  return frame({ corner: '-.5', width, height }, [
    ...drawDistances(grid, ends, bandColors),
    style === 'blocks'
      ? drawBlocks(walls, colors.wall)
      : drawLines(walls, colors.wall, wallThickness),
    stroke(colors.solution, `stroke-width=".4" ${ROUNDED}`, trail(grid, path)),
    start === undefined ? '' : disc(pointAt(grid, start), colors.start),
    exit === undefined ? '' : diamond(pointAt(grid, exit), colors.exit),
  ]);
}
