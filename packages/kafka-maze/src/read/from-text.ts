import { Refusal, refusing } from '@private/bytes';
import { checkObject, checkString, throwBadArgument } from '@private/checks';
import type { DrawnMaze, MazeResult } from './result.ts';
import { hasDigits, readDigits } from './text/digits.ts';
import { cropMargins, type ReadTextOptions } from './text/drawing.ts';
import { hasMovingAiHeader, readMovingAi } from './text/moving-ai.ts';
import { hasPosts, readPosts } from './text/posts.ts';
import { readTiles } from './text/tiles.ts';

/** Follows some emoji, and not others that look the same. */
const EMOJI_SELECTOR = '\ufe0f';

function readGlyphs(options: ReadTextOptions): ReadTextOptions {
  const taken = new Set<string>();
  const [wall, start, exit] = (['wall', 'start', 'exit'] as const).map((name) => {
    if (options[name] === undefined) return undefined;
    const glyphs = checkString(name, options[name]).replaceAll(EMOJI_SELECTOR, '');
    if (!/^\S+$/.test(glyphs) || [...glyphs].some((glyph) => taken.has(glyph))) {
      throwBadArgument(RangeError, name, 'characters that are not blank or named twice', glyphs);
    }
    for (const glyph of glyphs) taken.add(glyph);
    return glyphs;
  });
  return { wall, start, exit };
}

function readText(text: string, glyphs: ReadTextOptions): DrawnMaze {
  const drawing = cropMargins(text, glyphs);
  if (!drawing.lines[0]) throw new Refusal('wrong-format', 'the text is empty');
  if (text.includes('\0')) {
    const advice = 'if it is UTF-16, save it as UTF-8';
    throw new Refusal('wrong-format', `the text has NUL characters: ${advice}`);
  }
  if (hasMovingAiHeader(drawing)) return readMovingAi(drawing);
  if (hasDigits(drawing)) return readDigits(drawing);
  return hasPosts(drawing) ? readPosts(drawing) : readTiles(drawing);
}

/**
 * Reads a maze from text: what {@link mazeToText} draws, walls of `%`, `X` or your own characters,
 * `+--+` and `o---o` drawings, rows of 0 and 1, a Pac-Man layout, or a Moving AI map. A byte order
 * mark, any line ending, blank margins and trailing blanks make no difference. The maze has a `start`
 * and an `exit` only if the text marks them, or if its border has just their gaps.
 *
 * @group Save and read
 * @throws TypeError if `text` is not a string; RangeError or TypeError for a bad option.
 * @example
 * ```ts
 * import { mazeFromText, solveMaze } from '@retro/kafka-maze';
 *
 * const result = mazeFromText('~~~~~\n~@,>~\n~~~~~', { wall: '~', start: '@', exit: '>' });
 * console.log(result.ok ? solveMaze(result.maze) : result.message);
 * ```
 */
export function mazeFromText(text: string, options: ReadTextOptions = {}): MazeResult<DrawnMaze> {
  const body = checkString('text', text).replaceAll(EMOJI_SELECTOR, '');
  const glyphs = readGlyphs(checkObject('options', options));
  return refusing(() => ({ ok: true, maze: readText(body, glyphs) }));
}
