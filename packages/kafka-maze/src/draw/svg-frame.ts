import { checkNumber } from '@private/checks';
import type { Point } from '../grid.ts';
import { type MazeColors, readColors } from './colors.ts';
import { escaped, readDistanceColors } from './svg-parts.ts';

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

const MIN_CELL_SIZE = 0.01;
const MAX_CELL_SIZE = 1000;
const MIN_THICKNESS = 0.02;
const MAX_THICKNESS = 1.5;
const LARGE_PICTURE = 8_000_000;
const BLANKS = 8192;

export const ROUNDED = 'stroke-linecap="round" stroke-linejoin="round"';

/** What a picture shows, in cells. `corner` is its least x and y, spelt for SVG. */
interface View {
  readonly corner: string;
  readonly width: number;
  readonly height: number;
  readonly start?: Point;
  readonly exit?: Point;
}

/**
 * libxml2 also gives up after 10 MB of tags in a row, since it empties its buffer only in text that
 * outlasts one read. So in a large picture, blanks follow each long line.
 */
function spaceOut(elements: string[]): string[] {
  if (elements.reduce((sum, element) => sum + element.length, 0) < LARGE_PICTURE) return elements;
  const lines = elements.flatMap((element) => element.split('\n'));
  return lines.map((line) => (line.length > BLANKS ? line + ' '.repeat(BLANKS) : line));
}

/** Checks the options that tiles and layouts share, and escapes their text. */
export function readLook(options: Omit<SvgOptions, 'solution'>, usualThickness: number) {
  const {
    wallThickness = usualThickness,
    colorByDistance = false,
    cellSize = 12,
    title = 'Maze',
  } = options;
  return {
    ...readColors(options, escaped),
    thickness: checkNumber('wallThickness', wallThickness, MIN_THICKNESS, MAX_THICKNESS),
    cellSize: checkNumber('cellSize', cellSize, MIN_CELL_SIZE, MAX_CELL_SIZE),
    title: escaped('title', title),
    bands: readDistanceColors(colorByDistance),
  };
}

/** A document of the elements that are not blank, with a disc on the start and a diamond on the exit. */
export function svgDocument(
  look: ReturnType<typeof readLook>,
  view: View,
  elements: string[],
): string {
  const { corner, width, height, start, exit } = view;
  const pixels = (cells: number): number => Number((cells * look.cellSize).toFixed(2));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels(width)}" height="${pixels(height)}"` +
      ` viewBox="${corner} ${corner} ${width} ${height}" fill="none" role="img">`,
    `<title>${look.title}</title>`,
    `<rect fill="${look.background}" x="${corner}" y="${corner}" width="${width}" height="${height}"/>`,
    ...spaceOut(elements),
    start && `<circle fill="${look.start}" cx="${start.x}" cy="${start.y}" r=".45"/>`,
    exit && `<path fill="${look.exit}" d="M${exit.x} ${exit.y}m-.5 0 .5-.5 .5 .5-.5 .5z"/>`,
    '</svg>',
  ]
    .filter(Boolean)
    .join('\n');
}
