import { checkBoolean, checkInteger, checkObject, throwBadArgument } from '@private/checks';
import { MAX_LEVEL_SIDE, MIN_SIDE } from '../constants.ts';
import { brightness, CHANNELS, checkPixels, FULL, MAX_PIXELS, type PixelsLike } from '../pixels.ts';
import { borderOpenings } from '../read/ends.ts';
import { boundsOf } from '../read/picture/crop.ts';
import { connectMask, type MazeShape } from './connect-mask.ts';

/** The options of {@link maskFromPixels}. */
export interface PixelMaskOptions {
  /** Of the maze, from 5 to 4,096 cells. Default: in proportion to `height`, or else 61. */
  readonly width?: number;
  /** Of the maze, from 5 to 4,096 cells. Default: in proportion to `width`. */
  readonly height?: number;
  /** Puts the maze round the figure instead. Default: `false`. */
  readonly invert?: boolean;
  /** For a figure in several parts: bridge them, or keep the largest. Default: `'join'`. */
  readonly parts?: 'join' | 'largest';
}

const USUAL_WIDTH = 61;

/** Less than this between the darkest and the lightest pixel is one colour. */
const LEAST_CONTRAST = 40;

/** 1 for the figure: what is opaque if the ground is clear, and otherwise the darker pixels. */
function findFigure({ width, height, data }: PixelsLike): Uint8Array {
  const perPixel = (read: (at: number) => number): Uint8Array =>
    new Uint8Array(width * height).map((_, pixel) => read(pixel * CHANNELS));
  const opaque = perPixel((at) => +(data[at + CHANNELS - 1] > FULL / 2));
  // As a grid, the picture is open where it is clear.
  if (borderOpenings({ width, height, cells: opaque }).length > width + height - 2) return opaque;
  const levels = perPixel((at) => brightness(data[at], data[at + 1], data[at + 2]));
  const seen = levels.filter((_, pixel) => opaque[pixel]);
  const darkest = seen.reduce((least, level) => Math.min(least, level), FULL);
  const lightest = seen.reduce((most, level) => Math.max(most, level), 0);
  if (lightest - darkest < LEAST_CONTRAST && opaque.includes(0)) return opaque;
  return levels.map((level, pixel) => opaque[pixel] & +(level < (darkest + lightest) / 2));
}

/** An odd side, so that the far border is not doubled. */
function inProportion(side: number, ratio: number): number {
  return Math.max(MIN_SIDE, Math.round(side * ratio) | 1);
}

/**
 * Makes a mask from a picture, so that the maze fills its figure. The figure is what is opaque if most
 * of the picture's edge is clear, and otherwise what is dark.
 * It is cropped and stretched to fit the maze.
 *
 * @group Shape a maze
 * @throws RangeError or TypeError for a bad argument, and for a picture with no figure.
 * @example
 * ```ts
 * import { generateMaze, maskFromPixels, mazeToText, prim } from '@retro/kafka-maze';
 *
 * // A black L on white. In a page, take `context.getImageData(...)`.
 * const [black, white] = [[0, 0, 0, 255], [255, 255, 255, 255]];
 * const picture = { width: 2, height: 2, data: [black, white, black, black].flat() };
 * const shape = maskFromPixels(picture, { width: 21 });
 * console.log(mazeToText(generateMaze({ ...shape, seed: 1, algorithm: prim })));
 * ```
 */
export function maskFromPixels(pixels: PixelsLike, options: PixelMaskOptions = {}): MazeShape {
  checkPixels('pixels', pixels);
  const area = pixels.width * pixels.height;
  if (area > MAX_PIXELS)
    throwBadArgument(RangeError, 'pixels', `at most ${MAX_PIXELS} pixels`, area);
  const { width: across, height: down, invert = false, parts } = checkObject('options', options);
  if (across !== undefined) checkInteger('width', across, MIN_SIDE, MAX_LEVEL_SIDE);
  if (down !== undefined) checkInteger('height', down, MIN_SIDE, MAX_LEVEL_SIDE);
  checkBoolean('invert', invert);
  const figure = findFigure(pixels);
  const free = invert ? 0 : 1;
  const box = boundsOf({ width: pixels.width, height: pixels.height, cells: figure }, free);
  if (!box) throw new RangeError('pixels must show a figure: dark on light, or opaque on clear');
  const width = across ?? (down ? inProportion(down, box.width / box.height) : USUAL_WIDTH);
  const height = down ?? inProportion(width, box.height / box.width);
  const mask = (x: number, y: number): boolean => {
    const column = box.x + Math.floor(((x + 0.5) * box.width) / width);
    const row = box.y + Math.floor(((y + 0.5) * box.height) / height);
    return figure[row * pixels.width + column] !== free;
  };
  return connectMask({ width, height, mask, parts });
}
