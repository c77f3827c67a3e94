import type { MazeColors, MazeLike, SvgOptions } from '@retro/kafka-maze';
import type { LayoutMaze } from '@retro/kafka-maze/layouts';

/** A name, or a width and a height: in inches, as in `'6x9'`, or in millimetres, as in `'170x240mm'`. */
export type Paper = 'a4' | 'a5' | 'letter' | `${number}x${number}` | `${number}x${number}mm`;

/** Inches, or millimetres as in `'12mm'`. */
export type Length = number | `${number}mm`;

/** One page of a book. */
export interface Puzzle {
  /**
   * A maze of at most 501 cells a side, or a carved layout of at most 62,500 rooms. It keeps its
   * ends, except that those of `generateMaze`, which a straight line may join, become `'across'`.
   */
  readonly maze: MazeLike | LayoutMaze;
  /** It follows the puzzle's number. Default: its grade, if the book sorts several puzzles. */
  readonly title?: string;
  /** Small text under the maze, such as its seed. Default: none. */
  readonly caption?: string;
}

/** The words that a book adds, for one in another language. */
export interface BookLabels {
  /** Default `'Maze'`. */
  readonly maze?: string;
  /** Default `'Solution'`. */
  readonly solution?: string;
  /** Default `'Difficulty'`. */
  readonly difficulty?: string;
  /** For equal parts of the book, from the easiest. Default `['easy', 'medium', 'hard']`. */
  readonly grades?: readonly string[];
}

/**
 * The options of {@link mazeBook}. Colours are those of {@link plainColors}. The background is
 * `'none'` unless given.
 */
export interface BookOptions extends MazeColors {
  /** From 1 to 500. */
  readonly puzzles: readonly Puzzle[];
  /** It stands at the foot of each page. Default: none. */
  readonly title?: string;
  /** Puts the puzzles in the order of their `mazeDifficulty`. Default `true`. */
  readonly sort?: boolean;
  /** Keeps even the ends that `generateMaze` gave. Default `false`. */
  readonly keepEnds?: boolean;
  /** Ends the book with the solutions, four to a page. Default `true`. */
  readonly solutions?: boolean;
  /** From 3 to 100 inches a side. Default `'a4'`. */
  readonly paper?: Paper;
  /** Turns the paper on its side. Default `false`. */
  readonly landscape?: boolean;
  /** Left blank on all four sides. Default 0.5 inches. */
  readonly margin?: Length;
  /** Added to the margin at the binding, which is on the left of odd pages. Default 0.25 inches. */
  readonly gutter?: Length;
  /** A TrueType or OpenType file. Default: Arimo, which has Latin, Greek, Cyrillic and Hebrew. */
  readonly font?: Uint8Array;
  /** Default: English. */
  readonly labels?: BookLabels;
  /** From 0.02 to 1.5 cells. Default 0.3, or 0.18 if woven. */
  readonly wallThickness?: number;
  /** Colours the solutions by the steps from the start, as in `mazeToSvg`. Default `false`. */
  readonly colorByDistance?: SvgOptions['colorByDistance'];
  /** For mazes of tiles, as in `mazeToSvg`. Default `'lines'`. */
  readonly style?: SvgOptions['style'];
  /** For mazes of tiles, as in `mazeToSvg`. Default `true`. */
  readonly outline?: boolean;
}
