import { checkString } from '@private/checks';
import { failure, type MazeResult, tooLarge } from './result.ts';
import { hasDigits, readDigits } from './text/digits.ts';
import { cropMargins } from './text/drawing.ts';
import { hasMovingAiHeader, readMovingAi } from './text/moving-ai.ts';
import { hasPosts, readPosts } from './text/posts.ts';
import { readTiles } from './text/tiles.ts';

/**
 * Reads a maze from text: what {@link mazeToText} draws, walls of `%` or `X`, `+--+` and `o---o`
 * drawings, rows of 0 and 1, or a Moving AI map. A byte order mark, any line ending, blank margins
 * and trailing blanks make no difference. Without `S` or `E`, the ends are the gaps in the border,
 * or else the leftmost and the rightmost open cells.
 *
 * @group Save and read
 * @throws TypeError if `text` is not a string.
 * @example
 * ```ts
 * import { mazeFromText, solveMaze } from '@retro/kafka-maze';
 *
 * const result = mazeFromText(`
 *   +--+  +
 *   |     |
 *   +  +--+`);
 * console.log(result.ok ? solveMaze(result.maze) : result.message);
 * ```
 */
export function mazeFromText(text: string): MazeResult {
  const drawing = cropMargins(checkString('text', text));
  if (!drawing) return tooLarge();
  if (!drawing.lines[0]) return failure('wrong-format', 'the text is empty');
  if (text.includes('\0')) {
    const advice = 'if it is UTF-16, save it as UTF-8';
    return failure('wrong-format', `the text has NUL characters: ${advice}`);
  }
  if (hasMovingAiHeader(drawing)) return readMovingAi(drawing);
  if (hasDigits(drawing)) return readDigits(drawing);
  return hasPosts(drawing) ? readPosts(drawing) : readTiles(drawing);
}
