import { extname } from 'node:path';
import { safeText, UsageError } from '@private/shell';
import { type Flags, type Format, isLayout, kebabCase } from './flags.ts';

// A flag that would have no effect is refused. These tables say where each has one.

type Name = keyof Flags;

const SIZE: readonly Name[] = ['width', 'height'];
const SHAPE: readonly Name[] = ['mask', 'word', 'maskParts', 'invert'];
const CARVING: readonly Name[] = ['algorithm', 'wallChance', 'braid'];
const MANY: readonly Name[] = ['ends', 'hardest', 'minScore', 'maxScore', 'puzzles'];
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
  '--read': ['read', 'wallChar', 'startChar', 'exitChar', 'invert', 'connect', ...ANY_TILES],
  'a saved layout': ['read', 'ends'],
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
].filter(
  (name) => !['mix', 'hardest', 'minScore', 'maxScore', 'puzzles', ...TILE_LOOK].includes(name),
);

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
  '.txt': 'ascii',
  '.svg': 'svg',
  '.png': 'png',
  '.pdf': 'pdf',
  '.json': 'json',
  '.tmj': 'tiled',
};

const PICTURE_ENDING = /^\.(svg|png|pdf|jpe?g|gif|webp|bmp|tiff?)$/;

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

function sourceOf({
  read,
  saved,
  window,
  mix,
  layout,
  generator = 'maze',
}: Flags): keyof typeof SOURCES {
  if (saved && isLayout(saved)) return 'a saved layout';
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
  const { layout, saved, window, ends } = flags;
  const hasRooms = layout !== undefined || (saved !== undefined && isLayout(saved));
  if (hasRooms && ['ascii', 'blocks', 'tiled'].includes(format)) {
    throw new UsageError('a layout needs --format svg, png, pdf, json, stats or difficulty');
  }
  if (typeof ends === 'object' && hasRooms !== (typeof ends.start === 'number')) {
    const wanted = hasRooms ? 'two rooms such as 0:57' : 'two cells such as 1,0:37,22';
    throw new UsageError(`for this maze, --ends must be a name or ${wanted}`);
  }
  const needsEnds =
    flags.solution || flags.colorByDistance || ['pdf', 'difficulty'].includes(format);
  const lacks = window
    ? 'start'
    : saved && (['start', 'exit'] as const).find((end) => !(end in saved));
  if (lacks && !ends && needsEnds) {
    throw new UsageError(
      `this needs a start and an exit, but the maze has no ${lacks}: give --ends`,
    );
  }
}

function chooseFormat({ format, output = '', layout, saved }: Flags): Format {
  const ending = extname(output).toLowerCase();
  const usual = layout || (saved && isLayout(saved)) ? 'svg' : 'ascii';
  const chosen = format ?? (ending ? FORMAT_BY_ENDING[ending] : usual);
  if (chosen && (ending === `.${chosen}` || !PICTURE_ENDING.test(ending))) return chosen;
  const endings = either.format(Object.keys(FORMAT_BY_ENDING));
  const cure = PICTURE_ENDING.test(ending) ? 'to match the format' : 'or give --format';
  throw new UsageError(
    `cannot write ${format ?? 'a maze'} as ${safeText(ending)}: end the name with ${endings}, ${cure}`,
  );
}

/** Gives the format to write, once every flag is known to have an effect. */
export function checkFlags(flags: Flags): Format {
  const format = chooseFormat(flags);
  checkSource(flags);
  checkOutput(flags, format);
  return format;
}
