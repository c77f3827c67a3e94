import { END_PLACEMENTS, MAZE_ALGORITHMS } from '@retro/kafka-maze';
import {
  choiceField,
  flagField,
  integerField,
  keysOf,
  numberField,
  textField,
  type Values,
} from '../../shared/fields.ts';
import { MASKS } from './masks.ts';

export const COLOURS = {
  paper: {},
  cpc: { wallColor: '#ff0', backgroundColor: '#000080', solutionColor: '#0ff' },
  print: { wallColor: '#000', backgroundColor: '#fff' },
};

/** The library goes much further, but a browser is slow to draw a larger SVG. */
export const LONGEST_SIDE = 400;
const MOST_ROOMS_ACROSS = 100;
export const FURTHEST = 1e15;

export const FIELDS = {
  kind: choiceField(['bounded', 'layout', 'endless', 'dungeon', 'cave']),
  seed: textField('1'),
  algorithm: choiceField(keysOf(MAZE_ALGORITHMS), 'wilson'),
  width: integerField(61, 5, LONGEST_SIDE),
  height: integerField(29, 5, LONGEST_SIDE),
  layout: choiceField(['hex', 'triangle', 'polar', 'weave', 'square']),
  columns: integerField(30, 2, MOST_ROOMS_ACROSS),
  rows: integerField(14, 2, MOST_ROOMS_ACROSS),
  rings: integerField(10, 2, MOST_ROOMS_ACROSS / 2),
  floors: integerField(1, 1, 4),
  wallChance: numberField(0.3, 0, 1),
  braid: numberField(0, 0, 1),
  roomShare: numberField(0.45, 0, 1),
  rock: numberField(0.48, 0.3, 0.6),
  mask: choiceField(['none', ...keysOf(MASKS), 'word', 'picture']),
  word: textField('Hi', 20),
  invert: flagField(false),
  outline: flagField(true),
  ends: choiceField(['usual', ...END_PLACEMENTS]),
  solvable: flagField(true),
  wrap: flagField(false),
  pockets: flagField(false),
  solution: flagField(true),
  distance: flagField(false),
  style: choiceField(['lines', 'blocks']),
  colours: choiceField(keysOf(COLOURS)),
  x: integerField(0, -FURTHEST, FURTHEST),
  y: integerField(0, -FURTHEST, FURTHEST),
};

export type Options = Values<typeof FIELDS>;
export type OptionName = keyof Options;

const GRID: readonly OptionName[] = ['width', 'height', 'style'];
const ENDS: readonly OptionName[] = ['ends', 'solution', 'distance'];

/** A word or a picture sets the size of any kind of maze, from one of its sides. */
const OF_FREE_SHAPES: Partial<Record<Options['mask'], OptionName[]>> = {
  word: ['word', 'height'],
  picture: ['width', 'invert'],
};

function boundedOptions({ mask, algorithm }: Options): OptionName[] {
  const byRules: OptionName[] =
    algorithm === 'threeRules' ? ['wallChance', 'pockets', 'solvable'] : [];
  const size = OF_FREE_SHAPES[mask] ?? ['width', 'height', 'wrap'];
  const outline: OptionName[] = mask === 'none' ? [] : ['outline'];
  return ['algorithm', 'mask', 'braid', 'style', ...size, ...outline, ...byRules, ...ENDS];
}

function optionsOfKind(options: Options): OptionName[] {
  const carving: OptionName[] =
    options.algorithm === 'threeRules' ? ['algorithm', 'wallChance'] : ['algorithm'];
  switch (options.kind) {
    case 'bounded':
      return boundedOptions(options);
    case 'layout': {
      const { layout, mask } = options;
      // A shape's proportions set the columns.
      const sides: OptionName[] = mask === 'none' ? ['columns', 'rows'] : ['rows'];
      const size = OF_FREE_SHAPES[mask] ?? (layout === 'polar' ? ['rings'] : sides);
      return ['layout', 'mask', 'floors', 'braid', ...size, ...carving, ...ENDS];
    }
    case 'endless':
      return ['x', 'y', ...GRID, ...carving];
    case 'dungeon':
      return ['algorithm', 'roomShare', 'width', 'height', ...ENDS];
    case 'cave':
      return ['rock', 'width', 'height', ...ENDS];
  }
}

/** Those that bear on the maze. The form shows no other, and the code passes no other. */
export function optionsInUse(options: Options): OptionName[] {
  return ['kind', 'seed', 'colours', ...optionsOfKind(options)];
}
