import { UsageError } from '@private/shell';
import { type AnyMaze, buildMaze, isLayout, mazeMaker, scoreOf } from './build.ts';
import type { Flags } from './flags.ts';
import { drawSvg } from './render.ts';

export interface Puzzle {
  readonly heading: string;
  /** Its score, and the seed and size that give it again. */
  readonly caption: string;
  readonly svg: string;
  readonly solvedSvg: string;
}

export const USUAL_PUZZLES = 6;

const GRADES = ['easy', 'medium', 'hard'];
/** Past these, a pencil no longer fits between the walls. */
const LARGEST = { side: 501, rooms: 62_500 } as const;
/** When no size is given: the rooms across the first puzzle and the last, and a page's shape. */
const GROWTH = { first: 9, last: 30, tallness: 1.3 } as const;

/** The size of a puzzle that is `share` of the way through the book. */
function sizeAt(share: number, { layout, wrap }: Flags): Partial<Flags> {
  const columns = Math.round(GROWTH.first + share * (GROWTH.last - GROWTH.first));
  const rows = Math.round(columns * GROWTH.tallness);
  if (layout === 'polar') return { rings: Math.round(0.6 * columns) };
  if (layout === 'triangle') return { width: 2 * columns - 1, height: rows };
  if (layout) return { width: columns, height: rows };
  return { width: 2 * columns + (wrap ? 0 : 1), height: 2 * rows + 1 };
}

function checkPrintable(maze: AnyMaze): AnyMaze {
  const fits = isLayout(maze)
    ? maze.rooms <= LARGEST.rooms
    : Math.max(maze.width, maze.height) <= LARGEST.side;
  if (fits) return maze;
  throw new UsageError(
    `a page holds at most ${LARGEST.side} cells a side, or ${LARGEST.rooms} rooms of a layout`,
  );
}

/** The puzzles of a PDF, from the easiest to the hardest. */
export function makePuzzles(given: Flags): Puzzle[] {
  const isOne = given.read !== undefined || given.window !== undefined;
  const isPlainMaze = !isOne && !given.layout && (given.generator ?? 'maze') === 'maze';
  // The three rules leave so many ways open that they make no puzzle.
  const algorithm = isPlainMaze && given.wallChance === undefined ? 'wilson' : undefined;
  const flags = { algorithm, outline: isOne || isPlainMaze, backgroundColor: 'none', ...given };
  const { puzzles: count = isOne ? 1 : USUAL_PUZZLES, width, height, rings, mask, word } = flags;
  const hasSize = isOne || (width ?? height ?? rings ?? mask ?? word) !== undefined;
  const makeSized = hasSize ? mazeMaker(flags) : undefined;

  const made = Array.from({ length: count }, (_, n) => {
    const make =
      makeSized ?? mazeMaker({ ...flags, ...sizeAt(count > 1 ? n / (count - 1) : 0.5, flags) });
    const first = count > 1 ? `${flags.seed}-${n + 1}` : flags.seed;
    const { maze, seed } = buildMaze((seed) => checkPrintable(make(seed)), first, flags.hardest);
    return { maze, seed, score: scoreOf(maze) };
  });
  return made
    .sort((a, b) => a.score - b.score)
    .map(({ maze, seed, score }, n) => ({
      heading:
        count > 1
          ? `Maze ${n + 1}: ${GRADES[Math.floor(((n + 0.5) * GRADES.length) / count)]}`
          : 'Maze',
      caption: [
        isLayout(maze)
          ? `${score} steps, ${maze.rooms} rooms`
          : `difficulty ${score}, ${maze.width} × ${maze.height}`,
        ...(flags.read === undefined ? [`seed ${seed}`] : []),
      ].join(', '),
      svg: drawSvg(maze, { ...flags, solution: false, colorByDistance: false }),
      solvedSvg: drawSvg(maze, { ...flags, solution: true }),
    }));
}
