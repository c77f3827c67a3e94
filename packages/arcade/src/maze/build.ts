import { integerOption, UsageError } from '@private/shell';
import {
  backtracker,
  eller,
  type Grid,
  generateMaze,
  kruskal,
  type Maze,
  mazeWindow,
  type Point,
  prim,
  recursiveDivision,
  sidewinder,
  threeRules,
  wilson,
} from '@retro/kafka-maze';
import { InvalidArgumentError } from 'commander';
import { CPC } from '../terminal/screen.ts';
import { readMask } from './mask.ts';

export const ALGORITHMS = {
  'three-rules': threeRules,
  backtracker,
  eller,
  kruskal,
  prim,
  wilson,
  'recursive-division': recursiveDivision,
  sidewinder,
} as const;

export interface BuildFlags {
  readonly seed: string;
  readonly width?: number;
  readonly height?: number;
  readonly algorithm?: keyof typeof ALGORITHMS;
  readonly wallChance?: number;
  readonly solvable: boolean;
  readonly braid?: number;
  readonly wrap?: boolean;
  readonly mask?: string;
  readonly window?: Point;
}

export function parseCorner(text: string): Point {
  const parts = text.split(',');
  if (parts.length !== 2) throw new InvalidArgumentError('It must be two integers, such as 0,-40.');
  const [x, y] = parts.map((part) => integerOption()(part.trim()));
  return { x, y };
}

function generate(flags: BuildFlags): Maze {
  const { algorithm = 'three-rules' } = flags;
  if (flags.wallChance !== undefined && algorithm !== 'three-rules') {
    throw new UsageError(`--wall-chance is for three-rules, and means nothing to ${algorithm}`);
  }
  const mask = flags.mask === undefined ? undefined : readMask(flags.mask);
  return generateMaze({
    ...flags,
    // The library's default width is odd, which cannot wrap.
    width: flags.width ?? mask?.width ?? (flags.wrap ? CPC.columns : undefined),
    height: flags.height ?? mask?.height,
    algorithm: ALGORITHMS[algorithm],
    mask: mask?.isWall,
  });
}

export function buildMaze(flags: BuildFlags): Grid | Maze {
  try {
    return flags.window ? mazeWindow({ ...flags, ...flags.window }) : generate(flags);
  } catch (error) {
    // The library names the option that it refuses.
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}
