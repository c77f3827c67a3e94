import { UsageError, UserError } from '@private/shell';
import {
  connectRegions,
  type EndPlacement,
  endlessWindow,
  findMaze,
  type Grid,
  generateCave,
  generateDungeon,
  generateMaze,
  hardestMaze,
  MAZE_ALGORITHMS,
  type Maze,
  type MazeAlgorithm,
  placeEnds,
  solveMaze,
} from '@retro/kafka-maze';
import {
  carveLayout,
  hexLayout,
  type Layout,
  type LayoutEnds,
  type LayoutMaze,
  polarLayout,
  solveLayout,
  squareLayout,
  triangleLayout,
} from '@retro/kafka-maze/layouts';
import { CPC } from '../terminal/screen.ts';
import { type AnyMaze, type Flags, isLayout, kebabCase } from './flags.ts';
import { readShape } from './mask.ts';

/** A maze, and the `--seed` that gives it by itself. */
export interface Built {
  readonly maze: AnyMaze;
  readonly seed: string;
}

export const ALGORITHMS: Readonly<Record<string, MazeAlgorithm>> = Object.fromEntries(
  Object.entries(MAZE_ALGORITHMS).map(([name, algorithm]) => [kebabCase(name), algorithm]),
);

export const USUAL_LAYOUT = { columns: 20, rows: 15, rings: 10 } as const;

const SEEDS_FOR_A_SCORE = 1000;
const NO_WAY = 'no way leads from the start to the exit: try --ends or --connect';
const GRID_LAYOUTS = { square: squareLayout, hex: hexLayout, triangle: triangleLayout } as const;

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
  if (kind === 'polar') return polarLayout({ rings: flags.rings ?? usual?.rings, shape, floors });
  const { width: columns = usual?.columns, height: rows = usual?.rows } = flags;
  return GRID_LAYOUTS[kind]({ columns, rows, shape, floors, weave });
}

function tileMaker(flags: Flags): (seed: string) => Grid | Maze {
  const { window, generator } = flags;
  const algorithm = readAlgorithm(flags);
  if (window) return (seed) => endlessWindow({ ...flags, ...window, algorithm, seed });
  if (generator === 'cave') return (seed) => generateCave({ ...flags, seed });
  if (generator === 'dungeon') return (seed) => generateDungeon({ ...flags, algorithm, seed });
  // The library's default width is odd, which cannot wrap.
  const width = flags.width ?? (flags.wrap ? CPC.columns : undefined);
  const shape = readShape(flags) ?? { width, mask: undefined };
  return (seed) => generateMaze({ ...flags, ...shape, algorithm, seed });
}

function anyMaker(flags: Flags & { ends: undefined }): (seed: string) => AnyMaze {
  const { saved, layout: kind } = flags;
  if (saved) return () => saved;
  if (!kind) return tileMaker(flags);
  const algorithm = readAlgorithm(flags);
  const layout = makeLayout(kind, flags);
  return (seed) => carveLayout(layout, { ...flags, algorithm, seed });
}

/** Reads the files that the flags name, and gives a function that makes their maze from a seed. */
export function mazeMaker(flags: Flags): (seed: string) => AnyMaze {
  const { ends, connect } = flags;
  const make = anyMaker({ ...flags, ends: undefined });
  return (seed) => {
    const maze = make(seed);
    if (isLayout(maze)) return ends ? placeEnds(maze, ends as LayoutEnds) : maze;
    const grid = connect ? connectRegions(maze) : maze;
    return ends ? placeEnds(grid, ends as EndPlacement) : grid;
  };
}

export function checkSolvable(maze: AnyMaze): void {
  if (!(isLayout(maze) ? solveLayout(maze) : solveMaze(maze))) throw new UserError(NO_WAY);
}

/** The maze of a seed or, of those whose seeds begin with it, the hardest or the first in a band. */
export function buildMaze(make: (seed: string) => AnyMaze, seed: string, flags: Flags): Built {
  const { hardest, minScore, maxScore } = flags;
  if ((hardest ?? minScore ?? maxScore) === undefined) return { maze: make(seed), seed };
  const seedOf = (n: number): string => `${seed}-${n + 1}`;
  // The flags were checked, so each maze has its ends.
  const makeNth = (n: number): Maze | LayoutMaze => make(seedOf(n)) as Maze | LayoutMaze;
  const found = hardest
    ? hardestMaze(hardest, makeNth)
    : findMaze({ minScore, maxScore, count: SEEDS_FOR_A_SCORE }, makeNth);
  if (found) return { maze: found.maze, seed: seedOf(found.seed) };
  const advice = 'scores grow with the size, and --format difficulty shows one';
  throw new UserError(`none of ${SEEDS_FOR_A_SCORE} seeds gives such a score: ${advice}`);
}
