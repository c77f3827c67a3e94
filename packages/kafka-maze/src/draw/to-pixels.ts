import { checkInteger, checkObject } from '@private/checks';
import { type GridLike, type MazeLike, type Point, readGrid } from '../grid.ts';
import { blankPixels, FULL, MAX_PIXELS, type Pixels, readColor, SEAM_COLOR } from '../pixels.ts';
import { type MazeColors, readColors } from './colors.ts';
import { cellKinds } from './overlay.ts';

/** The options of {@link mazeToPixels}. Colours are `#rgb`, `#rrggbb`, `#rrggbbaa` or `none`. */
export interface PixelOptions extends MazeColors {
  /** The side of a cell, in whole pixels. A picture has at most 67,108,864 pixels. Default: 1. */
  readonly cellSize?: number;
  /** `true` colours a shortest path; an array colours those cells. Default: `false`. */
  readonly solution?: boolean | readonly Point[];
}

/**
 * Paints a maze with a square for each cell, for a canvas or a PNG encoder. The start is green and
 * the exit red, and {@link mazeFromPixels} reads the picture back.
 *
 * @group Draw and print
 * @throws RangeError or TypeError for a bad maze or option, and for a picture that is too large.
 * @example
 * ```ts
 * import { generateMaze, mazeToPixels } from '@retro/kafka-maze';
 *
 * const { width, height, data } = mazeToPixels(generateMaze({ seed: 1 }), { cellSize: 8 });
 * console.log(width, height, data.length); // in a page: new ImageData(data, width, height)
 * ```
 */
export function mazeToPixels(maze: GridLike | MazeLike, options: PixelOptions = {}): Pixels {
  const grid = readGrid('maze', maze);
  const { cellSize = 1, solution = false } = checkObject('options', options);
  checkInteger('cellSize', cellSize, 1, Math.floor(Math.sqrt(MAX_PIXELS / grid.cells.length)));
  const { background, wall, solution: path, start, exit } = readColors(options, readColor);
  const colors = [background, wall, path, [...SEAM_COLOR, FULL], start, exit];
  // Bytes seen as words, in whatever order this machine keeps them.
  const palette = new Uint32Array(Uint8Array.from(colors.flat()).buffer);
  const kinds = cellKinds(grid, solution);

  const picture = blankPixels(grid.width * cellSize, grid.height * cellSize);
  const words = new Uint32Array(picture.data.buffer);
  for (let y = 0; y < picture.height; y++) {
    const row = y * picture.width;
    if (y % cellSize > 0) words.copyWithin(row, row - picture.width, row);
    else {
      const cells = (y / cellSize) * grid.width;
      for (let x = 0; x < picture.width; x++) {
        words[row + x] = palette[kinds[cells + Math.floor(x / cellSize)]];
      }
    }
  }
  return picture;
}
