import { checkObject, checkOneOf } from '@private/checks';
import { type GridLike, type MazeLike, type Point, readGrid } from '../grid.ts';
import { cellKinds } from './overlay.ts';

/** The options of {@link mazeToText}. */
export interface TextOptions {
  /** `'ascii'` draws a wall as `#`; `'blocks'` as `██`, which looks square. Default: `'ascii'`. */
  readonly style?: 'ascii' | 'blocks';
  /** `true` dots a shortest path; an array dots those cells. Default: `false`. */
  readonly solution?: boolean | readonly Point[];
}

/** By the kind of a cell. */
const GLYPHS = {
  ascii: [' ', '#', '.', '<', 'S', 'E'],
  blocks: ['  ', '██', '··', '< ', 'S ', 'E '],
} as const;

/**
 * Draws a maze as lines of text, with no final newline. `S` is the start, `E` the exit, and `<` a
 * passage through the seam of a cylinder. {@link mazeFromText} reads it back.
 *
 * @group Draw and print
 * @throws RangeError or TypeError for a bad maze or option.
 * @example
 * ```ts
 * import { generateMaze, mazeToText } from '@retro/kafka-maze';
 *
 * console.log(mazeToText(generateMaze({ seed: 1 }), { style: 'blocks', solution: true }));
 * ```
 */
export function mazeToText(maze: GridLike | MazeLike, options: TextOptions = {}): string {
  const grid = readGrid('maze', maze);
  const { style = 'ascii', solution = false } = checkObject('options', options);
  const glyphs = GLYPHS[checkOneOf('style', style, ['ascii', 'blocks'] as const)];
  const { width, height } = grid;
  const kinds = cellKinds(grid, solution);
  const line = new Array<string>(width);
  return Array.from({ length: height }, (_, y) => {
    for (let x = 0; x < width; x++) line[x] = glyphs[kinds[y * width + x]];
    return line.join('');
  }).join('\n');
}
