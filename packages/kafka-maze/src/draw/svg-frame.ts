import { checkNumber } from '@private/checks';
import { escaped } from './svg-parts.ts';

const MIN_CELL_SIZE = 0.01;
const MAX_CELL_SIZE = 1000;
const MIN_THICKNESS = 0.02;
const MAX_THICKNESS = 1.5;
const LARGE_PICTURE = 8_000_000;
const BLANKS = 8192;

export const ROUNDED = 'stroke-linecap="round" stroke-linejoin="round"';

/** What a picture shows, in cells. `corner` is its least x and y, spelt for SVG. */
export interface View {
  readonly corner: string;
  readonly width: number;
  readonly height: number;
}

export function checkThickness(wallThickness: number): number {
  return checkNumber('wallThickness', wallThickness, MIN_THICKNESS, MAX_THICKNESS);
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

/** Checks the options, and gives a function that makes a document of elements, leaving out blanks. */
export function svgFrame(
  { cellSize = 12, title = 'Maze' }: { cellSize?: number; title?: string },
  background: string,
): (view: View, elements: readonly string[]) => string {
  checkNumber('cellSize', cellSize, MIN_CELL_SIZE, MAX_CELL_SIZE);
  const name = escaped('title', title);
  const pixels = (cells: number): number => Number((cells * cellSize).toFixed(2));
  return ({ corner, width, height }, elements) =>
    [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels(width)}" height="${pixels(height)}"` +
        ` viewBox="${corner} ${corner} ${width} ${height}" fill="none" role="img">`,
      `<title>${name}</title>`,
      `<rect fill="${background}" x="${corner}" y="${corner}" width="${width}" height="${height}"/>`,
      ...spaceOut(elements.filter(Boolean)),
      '</svg>',
    ].join('\n');
}
