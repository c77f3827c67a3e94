import { extname } from 'node:path';
import { UsageError } from '@private/shell';
import {
  type Grid,
  type Maze,
  mazeStats,
  mazeToJson,
  mazeToSvg,
  mazeToText,
  type SvgOptions,
} from '@retro/kafka-maze';

export const FORMATS = ['ascii', 'text', 'blocks', 'svg', 'json', 'stats'] as const;
export const SVG_STYLES = ['lines', 'blocks'] as const;

type Format = (typeof FORMATS)[number];

export interface RenderFlags extends SvgOptions {
  readonly format?: Format;
  readonly solution?: boolean;
  readonly output?: string;
}

const FORMAT_BY_ENDING: Readonly<Record<string, Format>> = { '.svg': 'svg', '.json': 'json' };

const SVG_FLAGS: readonly (keyof SvgOptions)[] = [
  'style',
  'cellSize',
  'title',
  'wallColor',
  'backgroundColor',
  'solutionColor',
  'startColor',
  'exitColor',
];

/** The format to write. A flag that it would silently ignore is refused. */
export function chooseFormat(flags: RenderFlags): Format {
  const format =
    flags.format ?? FORMAT_BY_ENDING[extname(flags.output ?? '').toLowerCase()] ?? 'ascii';
  const unused = format === 'svg' ? undefined : SVG_FLAGS.find((name) => flags[name] !== undefined);
  if (unused) {
    const flag = unused.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
    throw new UsageError(`--${flag} needs --format svg`);
  }
  if (flags.solution && (format === 'json' || format === 'stats')) {
    throw new UsageError(`--solution cannot be drawn in --format ${format}`);
  }
  return format;
}

export function renderMaze(maze: Grid | Maze, format: Format, flags: RenderFlags): string {
  if (format === 'svg') return mazeToSvg(maze, flags);
  if (format === 'json') {
    if ('exit' in maze) return mazeToJson(maze);
    throw new UsageError('--format json needs a start and an exit, which a --window does not have');
  }
  if (format === 'stats') return JSON.stringify(mazeStats(maze), (_, value) => value ?? null, 2);
  return mazeToText(maze, {
    style: format === 'blocks' ? 'blocks' : 'ascii',
    solution: flags.solution,
  });
}
