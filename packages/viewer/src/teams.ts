import type { Color } from '@bw/terrain';

/** How a player is shown. */
export interface Team {
  readonly color: Color;
  /** The name of the mark that tells its robots and its computer apart without colour. */
  readonly mark: string;
  /** The mark, as 5 rows of 5 characters with `#` for ink. */
  readonly pattern: readonly string[];
}

/**
 * The colour and the mark of each player.
 *
 * @group Draw a world
 * @example
 * ```ts
 * import { TEAMS } from '@bw/viewer';
 *
 * const { color, mark } = TEAMS[1];
 * console.log(`rgb(${color.join(' ')})`, mark); // rgb(0 175 255) ring
 * ```
 */
export const TEAMS: readonly Team[] = [
  {
    color: [0xff, 0x5f, 0x5f],
    mark: 'plus',
    pattern: ['..#..', '..#..', '#####', '..#..', '..#..'],
  },
  {
    color: [0x00, 0xaf, 0xff],
    mark: 'ring',
    pattern: ['.###.', '#...#', '#...#', '#...#', '.###.'],
  },
  {
    color: [0xd7, 0xaf, 0x00],
    mark: 'peak',
    pattern: ['..#..', '..#..', '.###.', '.###.', '#####'],
  },
  {
    color: [0xaf, 0x87, 0xff],
    mark: 'cross',
    pattern: ['#...#', '.#.#.', '..#..', '.#.#.', '#...#'],
  },
  {
    color: [0x00, 0xd7, 0xaf],
    mark: 'bars',
    pattern: ['.....', '#####', '.....', '#####', '.....'],
  },
  {
    color: [0xff, 0x87, 0xd7],
    mark: 'diamond',
    pattern: ['..#..', '.###.', '#####', '.###.', '..#..'],
  },
  {
    color: [0xff, 0x87, 0x00],
    mark: 'posts',
    pattern: ['.#.#.', '.#.#.', '.#.#.', '.#.#.', '.#.#.'],
  },
  {
    color: [0x87, 0xaf, 0x5f],
    mark: 'dots',
    pattern: ['##.##', '##.##', '.....', '##.##', '##.##'],
  },
];
