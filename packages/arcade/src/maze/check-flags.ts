import { extname } from 'node:path';
import { UsageError } from '@private/shell';
import { type Flags, type Format, kebabCase } from './flags.ts';

// A flag that would have no effect is refused. These tables say where each has one.

type Name = keyof Flags;

const SIZE: readonly Name[] = ['width', 'height'];
const SHAPE: readonly Name[] = ['mask', 'word', 'maskParts', 'invert'];
const CARVING: readonly Name[] = ['algorithm', 'wallChance', 'braid'];
const MANY: readonly Name[] = ['ends', 'hardest', 'puzzles'];
const ROOMS: readonly Name[] = [
  'minRoomSize',
  'maxRoomSize',
  'roomShare',
  'extraDoors',
  'deadEnds',
];
const TILE_LOOK: readonly Name[] = ['style', 'outline'];
const ANY_LAYOUT: readonly Name[] = ['layout', 'floors', ...CARVING, ...MANY];
const ANY_TILES: readonly Name[] = ['ends', ...TILE_LOOK];

/** By the flag that says where the maze comes from. */
const SOURCES = {
  '--read': ['read', 'invert', 'connect', ...ANY_TILES],
  '--window': ['window', ...SIZE, 'algorithm', 'wallChance', 'connect', ...ANY_TILES],
  '--layout square': [...ANY_LAYOUT, ...SIZE, ...SHAPE, 'weave'],
  '--layout hex': [...ANY_LAYOUT, ...SIZE, ...SHAPE],
  '--layout triangle': [...ANY_LAYOUT, ...SIZE, ...SHAPE],
  '--layout polar': [...ANY_LAYOUT, 'rings', ...SHAPE],
  '--mix': ['mix', 'floors', ...CARVING, ...MANY, ...SHAPE],
  '--generator dungeon': ['generator', ...SIZE, 'algorithm', ...ROOMS, ...MANY, ...ANY_TILES],
  '--generator cave': ['generator', ...SIZE, 'wallChance', 'smoothing', ...MANY, ...ANY_TILES],
  '--generator maze': [
    'generator',
    ...SIZE,
    ...CARVING,
    'pockets',
    'solvable',
    'wrap',
    'connect',
    ...SHAPE,
    ...MANY,
    ...ANY_TILES,
  ],
} as const satisfies Record<string, readonly Name[]>;

/** The flags that, with the seed, say which maze is made. */
export const RECIPE: readonly Name[] = [
  ...new Set<Name>(['layout', 'generator', ...Object.values(SOURCES).flat()]),
].filter((name) => !['mix', 'hardest', 'puzzles', ...TILE_LOOK].includes(name));

/** The flags that change how a picture looks, apart from its size. */
export const LOOK: readonly Name[] = [
  ...TILE_LOOK,
  'wallThickness',
  'colorByDistance',
  'wallColor',
  'backgroundColor',
  'solutionColor',
  'startColor',
  'exitColor',
];

const OUTPUTS: Partial<Record<Format, readonly Name[]>> = {
  svg: [...LOOK, 'cellSize', 'title'],
  png: [...LOOK, 'cellSize'],
  pdf: [...LOOK, 'title', 'puzzles', 'mix', 'captions', 'paper', 'margin', 'gutter', 'font'],
  tiled: ['cellSize', 'autotile'],
};

const FORMAT_BY_ENDING: Readonly<Record<string, Format>> = {
  '.svg': 'svg',
  '.png': 'png',
  '.pdf': 'pdf',
  '.json': 'json',
  '.tmj': 'tiled',
};

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const NEGATED: readonly Name[] = ['solvable', 'captions'];

function isGiven(flags: Flags, name: Name): boolean {
  return NEGATED.includes(name) ? !flags[name] : flags[name] !== undefined;
}

/** The first flag that is in some row of a table but not in the chosen one, and the rows it is in. */
function findUnused(
  flags: Flags,
  table: Readonly<Record<string, readonly Name[]>>,
  chosen: string,
): { flag: string; rows: string[] } | undefined {
  const name = Object.values(table)
    .flat()
    .find((name) => isGiven(flags, name) && !table[chosen]?.includes(name));
  if (!name) return undefined;
  return {
    flag: `--${NEGATED.includes(name) ? 'no-' : ''}${kebabCase(name)}`,
    rows: Object.keys(table).filter((row) => table[row].includes(name)),
  };
}

function sourceOf({ read, window, mix, layout, generator = 'maze' }: Flags): keyof typeof SOURCES {
  if (read !== undefined) return '--read';
  if (window) return '--window';
  if (mix) return '--mix';
  return layout ? `--layout ${layout}` : `--generator ${generator}`;
}

function checkSource(flags: Flags): void {
  const source = sourceOf(flags);
  const unused = findUnused(flags, SOURCES, source);
  if (unused && source === '--generator maze') {
    throw new UsageError(`${unused.flag} needs ${either.format(unused.rows)}`);
  }
  if (unused) throw new UsageError(`${unused.flag} cannot be used with ${source}`);
  if (flags.maskParts && flags.mask === undefined)
    throw new UsageError('--mask-parts needs --mask');
  if (flags.invert && (flags.mask ?? flags.read) === undefined) {
    throw new UsageError('--invert needs --mask or --read');
  }
}

function checkOutput(flags: Flags, format: Format): void {
  const unused = findUnused(flags, OUTPUTS, format);
  if (unused) throw new UsageError(`${unused.flag} needs --format ${either.format(unused.rows)}`);
  if (flags.solution && ['json', 'tiled', 'stats', 'difficulty'].includes(format)) {
    throw new UsageError(`--solution cannot be drawn in --format ${format}`);
  }
  if (flags.wallThickness !== undefined && flags.style === 'blocks') {
    throw new UsageError('--wall-thickness cannot be used with --style blocks');
  }
  if (flags.layout && !['svg', 'png', 'pdf', 'stats'].includes(format)) {
    throw new UsageError('--layout needs --format svg, png, pdf or stats');
  }
  const needsEnds =
    flags.solution || flags.colorByDistance || ['json', 'pdf', 'difficulty'].includes(format);
  if (flags.window && !flags.ends && needsEnds) {
    throw new UsageError('this needs a start and an exit, which a --window has only with --ends');
  }
}

/** Gives the format to write, once every flag is known to have an effect. */
export function checkFlags(flags: Flags): Format {
  const byEnding = FORMAT_BY_ENDING[extname(flags.output ?? '').toLowerCase()];
  const format = flags.format ?? byEnding ?? (flags.layout ? 'svg' : 'ascii');
  checkSource(flags);
  checkOutput(flags, format);
  return format;
}
