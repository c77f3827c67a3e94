import {
  endlessWindow,
  type Grid,
  generateCave,
  generateDungeon,
  generateMaze,
  MAZE_ALGORITHMS,
  type Maze,
  type MazeAlgorithmName,
  type MazeOptions,
  type MazeShape,
  maskFromPixels,
  maskFromWord,
  mazeToSvg,
  type PixelsLike,
  placeEnds,
} from '@retro/kafka-maze';
import {
  carveLayout,
  hexLayout,
  type Layout,
  type LayoutMaze,
  layoutToSvg,
  polarLayout,
  squareLayout,
  triangleLayout,
} from '@retro/kafka-maze/layouts';
import { keysOf } from '../../shared/fields.ts';
import { MASKS } from './masks.ts';
import {
  COLOURS,
  FIELDS,
  LONGEST_SIDE,
  type OptionName,
  type Options,
  optionsInUse,
} from './options.ts';
import { call, gather, imported, type Quoted, type QuotedOptions, quote } from './quoted.ts';

const WEAVE = 0.7;
const SUPPLY = '// Supply imageData: your picture, as getImageData gives it from a canvas.';

/** A maze, its picture and the program that draws that picture, all from one set of arguments. */
export interface Recipe {
  /** One of these two is there. */
  readonly grid?: Grid | Maze;
  readonly carved?: LayoutMaze;
  /** What `generateMaze` was given, if it made the grid. */
  readonly generated?: MazeOptions;
  readonly svg: string;
  readonly code: string;
}

/** Gives `false` for an option that is not in use, or that has the library's default. */
function pass(options: Options, name: OptionName, usual?: unknown): Quoted<unknown> | false {
  return optionsInUse(options).includes(name) && options[name] !== usual && quote(options[name]);
}

/** What every generator takes. The library takes 1 and '1' for the same seed. */
function carving(options: Options): QuotedOptions {
  const { seed, algorithm } = options;
  return {
    seed: quote(Number.isSafeInteger(+seed) && `${+seed}` === seed ? +seed : seed),
    algorithm: pass(options, 'algorithm') && imported(algorithm, MAZE_ALGORITHMS[algorithm]),
    wallChance: pass(options, 'wallChance', FIELDS.wallChance.fallback),
    braid: pass(options, 'braid', 0),
  };
}

function size(options: Options): QuotedOptions {
  return { width: pass(options, 'width'), height: pass(options, 'height') };
}

function look(options: Options): QuotedOptions {
  const colours = Object.entries(COLOURS[options.colours]);
  return {
    solution: pass(options, 'solution', false),
    colorByDistance: pass(options, 'distance', false),
    outline: pass(options, 'outline', false),
    ...Object.fromEntries(colours.map(([name, colour]) => [name, quote(colour)])),
  };
}

function pictureShape(options: Options, picture: PixelsLike | undefined): Quoted<MazeShape> {
  if (!picture) throw new RangeError('choose a picture, dark on light or opaque on clear');
  const settings = { ...size(options), invert: pass(options, 'invert', false) };
  return call({ maskFromPixels }, { value: picture, code: 'imageData' }, gather(settings));
}

/** A word's height, or a picture's width, sets the other side. */
function freeShape(options: Options, picture: PixelsLike | undefined): Quoted<MazeShape> {
  const shape =
    options.mask === 'word'
      ? call({ maskFromWord }, quote(options.word), gather(size(options)))
      : pictureShape(options, picture);
  if (Math.max(shape.value.width, shape.value.height) > LONGEST_SIDE)
    throw new RangeError(`it would be over ${LONGEST_SIDE} cells long, so make it smaller`);
  return shape;
}

function mazeOptions(options: Options, picture: PixelsLike | undefined): Quoted<MazeOptions> {
  const { mask, height, wrap } = options;
  const common = {
    ...carving(options),
    pockets: pass(options, 'pockets', false),
    solvable: pass(options, 'solvable', true),
  };
  if (mask === 'word' || mask === 'picture') return gather(common, freeShape(options, picture));
  const width = wrap ? options.width + (options.width % 2) : options.width;
  return gather({
    ...common,
    width: quote(width),
    height: quote(height),
    wrap: pass(options, 'wrap', false),
    mask: mask !== 'none' && MASKS[mask]((width - 1) / 2, (height - 1) / 2),
  });
}

function makeGrid(options: Options): Quoted<Grid> {
  const common = { ...carving(options), ...size(options) };
  if (options.kind === 'dungeon') {
    const roomShare = pass(options, 'roomShare', FIELDS.roomShare.fallback);
    return call({ generateDungeon }, gather({ ...common, roomShare }));
  }
  if (options.kind === 'cave') {
    const wallChance = pass(options, 'rock', FIELDS.rock.fallback);
    return call({ generateCave }, gather({ ...common, wallChance }));
  }
  const area = { ...common, x: quote(options.x), y: quote(options.y) };
  return call({ endlessWindow }, gather(area));
}

function layoutShape(options: Options, picture?: PixelsLike): Quoted<unknown> | false {
  const { mask } = options;
  if (mask === 'none') return false;
  if (mask === 'word' || mask === 'picture') return freeShape(options, picture);
  const [width, height] = [FIELDS.width.fallback, FIELDS.height.fallback];
  const cells = MASKS[mask]((width - 1) / 2, (height - 1) / 2);
  return gather({ width: quote(width), height: quote(height), mask: cells });
}

function makeLayout(options: Options, picture?: PixelsLike): Quoted<Layout> {
  const rooms = {
    shape: layoutShape(options, picture),
    columns: pass(options, 'columns'),
    rows: pass(options, 'rows'),
    rings: pass(options, 'rings'),
    floors: pass(options, 'floors', 1),
    weave: options.layout === 'weave' && quote(WEAVE),
  };
  if (options.layout === 'hex') return call({ hexLayout }, gather(rooms));
  if (options.layout === 'triangle') return call({ triangleLayout }, gather(rooms));
  if (options.layout === 'polar') return call({ polarLayout }, gather(rooms));
  return call({ squareLayout }, gather(rooms));
}

/** Those that can carve the rooms chosen, as the library tells on a tiny layout of that kind. */
export function algorithmsFor(options: Options): MazeAlgorithmName[] {
  const names = keysOf(MAZE_ALGORITHMS);
  if (options.kind !== 'layout') return names;
  const { value: tiny } = makeLayout({ ...options, mask: 'none', columns: 3, rows: 3, rings: 2 });
  return names.filter((name) => {
    try {
      return carveLayout(tiny, { algorithm: MAZE_ALGORITHMS[name] });
    } catch {
      return false;
    }
  });
}

/** Two statements after their imports: one makes `maze`, and the other draws it. */
function program(maze: Quoted<unknown>, svg: Quoted<string>): string {
  const names = [...(maze.imports ?? []), ...(svg.imports ?? [])];
  const isOfLayouts = (name: string): boolean => /layout/i.test(name);
  const imports = [
    { entry: '', names: names.filter((name) => !isOfLayouts(name)) },
    { entry: '/layouts', names: names.filter(isOfLayouts) },
  ]
    .filter((it) => it.names.length > 0)
    .map((it) => `import { ${it.names.join(', ')} } from '@retro/kafka-maze${it.entry}';`);
  const lines = names.includes('maskFromPixels') ? [...imports, SUPPLY] : imports;
  return [...lines, `const maze = ${maze.code};`, `const svg = ${svg.code};`].join('\n');
}

function layoutRecipe(options: Options, picture?: PixelsLike): Recipe {
  const settings = { ...carving(options), ends: pass(options, 'ends', 'usual') };
  const maze = call({ carveLayout }, makeLayout(options, picture), gather(settings));
  const svg = call({ layoutToSvg }, { value: maze.value, code: 'maze' }, gather(look(options)));
  return { carved: maze.value, svg: svg.value, code: program(maze, svg) };
}

/** @throws RangeError when the options allow no maze. */
export function makeRecipe(options: Options, picture?: PixelsLike): Recipe {
  const { kind, ends } = options;
  if (kind === 'layout') return layoutRecipe(options, picture);
  const generated = kind === 'bounded' ? mazeOptions(options, picture) : undefined;
  const grid = generated ? call({ generateMaze }, generated) : makeGrid(options);
  const maze =
    ends === 'usual' || kind === 'endless' ? grid : call({ placeEnds }, grid, quote(ends));
  // Thin lines cannot show a mass of rock.
  const style =
    kind === 'dungeon' || kind === 'cave' ? quote('blocks') : pass(options, 'style', 'lines');
  const svg = call(
    { mazeToSvg },
    { value: maze.value, code: 'maze' },
    gather({ style, ...look(options) }),
  );
  return {
    grid: maze.value,
    generated: generated?.value,
    svg: svg.value,
    code: program(maze, svg),
  };
}
