import type {
  CaveOptions,
  ConnectMaskOptions,
  DrawnMaze,
  DungeonOptions,
  EndPlacement,
  MazeOptions,
  Point,
  SvgOptions,
} from '@retro/kafka-maze';
import type { LayoutEnds, LayoutMaze } from '@retro/kafka-maze/layouts';
import type { BookOptions } from '@retro/maze-book';

export const GENERATORS = ['maze', 'dungeon', 'cave'] as const;
export const LAYOUTS = ['square', 'hex', 'triangle', 'polar'] as const;
export const FORMATS = [
  'ascii',
  'blocks',
  'svg',
  'png',
  'pdf',
  'json',
  'tiled',
  'stats',
  'difficulty',
] as const;

export type AnyMaze = DrawnMaze | LayoutMaze;
export type Format = (typeof FORMATS)[number];

/** The command line. Most flags are the library's options of the same name. */
export interface Flags
  extends SvgOptions,
    Omit<MazeOptions & DungeonOptions & CaveOptions, 'algorithm' | 'mask'>,
    Pick<BookOptions, 'paper' | 'margin' | 'gutter'> {
  readonly seed: string;
  readonly algorithm?: string;
  readonly solvable: boolean;
  readonly ends?: EndPlacement | LayoutEnds;
  readonly connect?: boolean;
  readonly hardest?: number;
  readonly minScore?: number;
  readonly maxScore?: number;
  readonly window?: Point;
  readonly read?: string;
  readonly wallChar?: string;
  readonly startChar?: string;
  readonly exitChar?: string;
  /** What the file of `--read` holds. */
  readonly saved?: AnyMaze;

  readonly mask?: string;
  readonly word?: string;
  readonly maskParts?: ConnectMaskOptions['parts'];
  readonly invert?: boolean;

  readonly generator?: (typeof GENERATORS)[number];
  readonly layout?: (typeof LAYOUTS)[number];
  readonly rings?: number;
  readonly floors?: number;
  readonly weave?: number;

  readonly format?: Format;
  readonly solution?: boolean;
  readonly output?: string;
  readonly autotile?: boolean;
  readonly puzzles?: number;
  readonly mix?: boolean;
  readonly captions: boolean;
  readonly font?: string;
}

/** `wallChance` as `wall-chance`. */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function isLayout(maze: AnyMaze): maze is LayoutMaze {
  return !('cells' in maze);
}
