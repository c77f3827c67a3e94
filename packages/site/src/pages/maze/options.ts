import {
  backtracker,
  eller,
  kruskal,
  prim,
  recursiveDivision,
  sidewinder,
  threeRules,
  wilson,
} from '@retro/kafka-maze';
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

export const ALGORITHMS = {
  threeRules,
  backtracker,
  eller,
  kruskal,
  prim,
  wilson,
  recursiveDivision,
  sidewinder,
};

export const COLOURS = {
  paper: {},
  cpc: { wallColor: '#ff0', backgroundColor: '#000080', solutionColor: '#0ff' },
  print: { wallColor: '#000', backgroundColor: '#fff' },
};

/** The library goes much further, but a browser is slow to draw a larger SVG. */
const LONGEST_SIDE = 400;
export const FURTHEST = 1e15;

export const FIELDS = {
  kind: choiceField(['bounded', 'endless']),
  seed: textField('1'),
  algorithm: choiceField(keysOf(ALGORITHMS), 'wilson'),
  width: integerField(61, 5, LONGEST_SIDE),
  height: integerField(29, 5, LONGEST_SIDE),
  wallChance: numberField(0.3, 0, 1),
  braid: numberField(0, 0, 1),
  mask: choiceField(['none', ...keysOf(MASKS)]),
  solvable: flagField(true),
  wrap: flagField(false),
  solution: flagField(true),
  style: choiceField(['lines', 'blocks']),
  colours: choiceField(keysOf(COLOURS)),
  x: integerField(0, -FURTHEST, FURTHEST),
  y: integerField(0, -FURTHEST, FURTHEST),
};

export type Options = Values<typeof FIELDS>;
