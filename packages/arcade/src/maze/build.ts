import { UsageError, UserError } from '@private/shell';
import {
  connectRegions,
  endlessWindow,
  type Grid,
  generateCave,
  generateDungeon,
  generateMaze,
  MAZE_ALGORITHMS,
  type Maze,
  type MazeAlgorithm,
  mazeDifficulty,
  placeEnds,
  solveMaze,
} from '@retro/kafka-maze';
import {
  carveLayout,
  hexLayout,
  type Layout,
  type LayoutMaze,
  polarLayout,
  solveLayout,
  squareLayout,
  triangleLayout,
} from '@retro/kafka-maze/layouts';
import { CPC } from '../terminal/screen.ts';
import { type Flags, kebabCase } from './flags.ts';
import { readShape } from './mask.ts';
import { readMaze } from './read.ts';

export type AnyMaze = Grid | Maze | LayoutMaze;

/** A maze, and the `--seed` that gives it by itself. */
export interface Built {
  readonly maze: AnyMaze;
  readonly seed: string;
}

export const ALGORITHMS: Readonly<Record<string, MazeAlgorithm>> = Object.fromEntries(
  Object.entries(MAZE_ALGORITHMS).map(([name, algorithm]) => [kebabCase(name), algorithm]),
);

export const USUAL_LAYOUT = { columns: 20, rows: 15, rings: 10 } as const;

const NO_WAY = 'no way leads from the start to the exit: try --ends or --connect';
const GRID_LAYOUTS = { square: squareLayout, hex: hexLayout, triangle: triangleLayout } as const;

export function isLayout(maze: AnyMaze): maze is LayoutMaze {
  return !('cells' in maze);
}

function readAlgorithm({ algorithm, wallChance, layout }: Flags): MazeAlgorithm | undefined {
  const name = algorithm ?? (layout ? 'backtracker' : 'three-rules');
  if (wallChance !== undefined && name !== 'three-rules') {
    throw new UsageError(`--wall-chance is for three-rules, and means nothing to ${name}`);
  }
  return algorithm === undefined ? undefined : ALGORITHMS[algorithm];
}

function makeLayout(kind: NonNullable<Flags['layout']>, flags: Flags): Layout {
  const { floors, weave } = flags;
  // A shape is in cells, of which every other one is a room.
  const [width, height] = [flags.width, flags.height].map((rooms) => rooms && 2 * rooms + 1);
  const shape = readShape({ ...flags, width, height });
  const usual = shape ? undefined : USUAL_LAYOUT;
  const {
    width: columns = usual?.columns,
    height: rows = usual?.rows,
    rings = usual?.rings,
  } = flags;
  if (kind === 'polar') return polarLayout({ rings, shape, floors });
  return GRID_LAYOUTS[kind]({ columns, rows, shape, floors, weave });
}

function tileMaker(flags: Flags): (seed: string) => Grid | Maze {
  const { read, window, generator } = flags;
  if (read !== undefined) return () => readMaze(read, flags.invert);
  const algorithm = readAlgorithm(flags);
  if (window) return (seed) => endlessWindow({ ...flags, ...window, algorithm, seed });
  if (generator === 'cave') return (seed) => generateCave({ ...flags, seed });
  if (generator === 'dungeon') return (seed) => generateDungeon({ ...flags, algorithm, seed });
  // The library's default width is odd, which cannot wrap.
  const width = flags.width ?? (flags.wrap ? CPC.columns : undefined);
  const shape = readShape(flags) ?? { width, mask: undefined };
  return (seed) => generateMaze({ ...flags, ...shape, algorithm, seed });
}

/** Reads the files that the flags name, and gives a function that makes their maze from a seed. */
export function mazeMaker(flags: Flags): (seed: string) => AnyMaze {
  const { ends } = flags;
  if (flags.layout) {
    if (typeof ends === 'object') throw new UsageError('with --layout, --ends must be a name');
    const algorithm = readAlgorithm(flags);
    const layout = makeLayout(flags.layout, flags);
    return (seed) => carveLayout(layout, { ...flags, algorithm, ends, seed });
  }
  const make = tileMaker(flags);
  return (seed) => {
    const grid = flags.connect ? connectRegions(make(seed)) : make(seed);
    return ends ? placeEnds(grid, ends) : grid;
  };
}

function isSolvable(maze: AnyMaze): boolean {
  return isLayout(maze) || solveMaze(maze) !== undefined;
}

export function checkSolvable(maze: AnyMaze): void {
  if (!isSolvable(maze)) throw new UserError(NO_WAY);
}

/** The score of a maze of cells; for a layout, the steps of its solution. */
export function scoreOf(maze: AnyMaze): number {
  if (isLayout(maze)) return (solveLayout(maze)?.length ?? 1) - 1;
  checkSolvable(maze);
  return mazeDifficulty(maze as Maze).score;
}

/** The maze of a seed, or the hardest of `count` whose seeds begin with it and that can be solved. */
export function buildMaze(make: (seed: string) => AnyMaze, seed: string, count?: number): Built {
  if (count === undefined) return { maze: make(seed), seed };
  let hardest: Built | undefined;
  for (let n = 1, highest = -1; n <= count; n++) {
    const maze = make(`${seed}-${n}`);
    const score = isSolvable(maze) ? scoreOf(maze) : -1;
    if (score > highest) [hardest, highest] = [{ maze, seed: `${seed}-${n}` }, score];
  }
  if (!hardest) throw new UserError(NO_WAY);
  return hardest;
}
