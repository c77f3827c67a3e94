import { basename } from 'node:path';
import { readFileBounded } from '@private/shell';
import type { Maze } from '@retro/kafka-maze';
import { type LayoutMaze, layoutBounds } from '@retro/kafka-maze/layouts';
import type { Puzzle } from '@retro/maze-book';
import { buildMaze, checkSolvable, mazeMaker } from './build.ts';
import { RECIPE } from './check-flags.ts';
import { type Flags, kebabCase } from './flags.ts';

export const USUAL_PUZZLES = 6;

const LARGEST_FONT = 64 * 1024 * 1024;
/** When no size is given: the rooms across the first puzzle and the last, and a page's shape. */
const GROWTH = { first: 9, last: 30, tallness: 1.3 } as const;
/** A picture this much wider than high, such as a word, turns a sheet of office paper. */
const WIDE = 1.25;
const MIXED: readonly Partial<Flags>[] = [
  { layout: 'square' },
  { layout: 'polar' },
  { layout: 'hex' },
  { layout: 'square', weave: 0.3 },
  { layout: 'triangle' },
];

/** The size of a puzzle that is `share` of the way through the book. */
function sizeAt(share: number, { layout, wrap }: Flags): Partial<Flags> {
  const columns = Math.round(GROWTH.first + share * (GROWTH.last - GROWTH.first));
  const rows = Math.round(columns * GROWTH.tallness);
  if (layout === 'polar') return { rings: Math.round(0.6 * columns) };
  if (layout === 'triangle') return { width: 2 * columns - 1, height: rows };
  if (layout) return { width: columns, height: rows };
  return { width: 2 * columns + (wrap ? 0 : 1), height: 2 * rows + 1 };
}

function spell(value: unknown): string {
  if (typeof value === 'object' && value) {
    return Object.values(value)
      .map(spell)
      .join('x' in value ? ',' : ':');
  }
  const text = `${value}`;
  return /^[\w.,:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The command that makes a maze again. It names no folder, since a book is published. */
function commandOf(flags: Flags): string {
  const named = { ...flags, mask: flags.mask && basename(flags.mask) };
  const words = RECIPE.flatMap((name) => {
    const value = named[name];
    if (name === 'solvable') return value ? [] : '--no-solvable';
    if (value === undefined) return [];
    return `--${kebabCase(name)}${value === true ? '' : ` ${spell(value)}`}`;
  });
  return `kafka-maze ${words.join(' ')} --seed ${spell(flags.seed)}`;
}

function makePuzzles(flags: Flags, count: number, hasSize: boolean): Puzzle[] {
  const makeEach = hasSize && !flags.mix ? mazeMaker(flags) : undefined;
  return Array.from({ length: count }, (_, n) => {
    const kind = { ...flags, ...(flags.mix && MIXED[n % MIXED.length]) };
    const own = hasSize ? kind : { ...kind, ...sizeAt(count > 1 ? n / (count - 1) : 0.5, kind) };
    const first = count > 1 ? `${flags.seed}-${n + 1}` : flags.seed;
    const { maze, seed } = buildMaze(makeEach ?? mazeMaker(own), first, flags);
    checkSolvable(maze);
    const hasCaption = flags.captions && flags.read === undefined;
    return {
      maze: maze as Maze | LayoutMaze,
      caption: hasCaption ? commandOf({ ...own, seed }) : '',
    };
  });
}

function isWide({ maze }: Puzzle): boolean {
  const { width, height } = 'cells' in maze ? maze : layoutBounds(maze);
  return width > WIDE * height;
}

export async function makeBook(flags: Flags): Promise<Uint8Array> {
  const isOne = flags.read !== undefined || flags.window !== undefined;
  const isMaze = !isOne && (flags.generator ?? 'maze') === 'maze';
  // The three rules leave so many ways open that they make no puzzle.
  const isPlain = isMaze && !flags.layout && flags.wallChance === undefined;
  const defaults = {
    algorithm: isPlain ? 'wilson' : undefined,
    ends: isMaze ? 'across' : undefined,
  } as const;
  const { puzzles: count = isOne ? 1 : USUAL_PUZZLES, width, height, rings, mask, word } = flags;
  const hasSize = isOne || (width ?? height ?? rings ?? mask ?? word) !== undefined;
  const puzzles = makePuzzles({ ...defaults, ...flags }, count, hasSize);
  const { mazeBook } = await import('@retro/maze-book');
  return mazeBook({
    outline: isOne || isMaze,
    ...flags,
    puzzles,
    keepEnds: true,
    landscape: !/^\d/.test(flags.paper ?? 'a4') && puzzles.every(isWide),
    font: flags.font === undefined ? undefined : readFileBounded(flags.font, LARGEST_FONT),
  });
}
