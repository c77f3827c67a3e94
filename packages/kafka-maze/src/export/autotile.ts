import { checkBoolean, checkObject, checkOneOf } from '@private/checks';
import { OPEN } from '../constants.ts';
import { type GridLike, readGrid, wallTest } from '../grid.ts';

/** The options of {@link autotileMasks}. */
export interface AutotileOptions {
  /** 4 for a set of 16 tiles, or 8 for a "blob" set of 47. Default: 4. */
  readonly neighbours?: 4 | 8;
  /** Whether all beyond the edge counts as wall. Default: `false`. */
  readonly wallsBeyond?: boolean;
}

const NOT_A_WALL = -1;

/**
 * Gives each wall a number that says which of its neighbours are walls, to choose its tile. Open
 * cells get -1. The bits run clockwise from the top: with 4 neighbours, up is 1, right 2, down 4 and
 * left 8. With 8, up is 1, up-right 2, right 4 and so on, and a corner counts only between two walls.
 *
 * @group Export to an engine
 * @throws RangeError or TypeError for a bad grid or option.
 * @example
 * ```ts
 * import { autotileMasks, generateMaze } from '@retro/kafka-maze';
 *
 * const masks = autotileMasks(generateMaze({ width: 9, height: 5, seed: 1 }));
 * console.log([...masks.subarray(0, 9)].map((mask) => '·╵╶└╷│┌├╴┘─┴┐┤┬┼'[mask]).join(''));
 * ```
 */
export function autotileMasks(grid: GridLike, options: AutotileOptions = {}): Int16Array {
  const read = readGrid('grid', grid);
  const { neighbours = 4, wallsBeyond = false } = checkObject('options', options);
  checkOneOf('neighbours', neighbours, [4, 8]);
  const isWall = wallTest(read, checkBoolean('wallsBeyond', wallsBeyond));
  const { width, cells } = read;
  return new Int16Array(cells.length).map((_, cell) => {
    if (cells[cell] === OPEN) return NOT_A_WALL;
    const x = cell % width;
    const y = (cell - x) / width;
    const up = +isWall(x, y - 1);
    const right = +isWall(x + 1, y);
    const down = +isWall(x, y + 1);
    const left = +isWall(x - 1, y);
    if (neighbours === 4) return up | (right << 1) | (down << 2) | (left << 3);
    return (
      up |
      ((up & right & +isWall(x + 1, y - 1)) << 1) |
      (right << 2) |
      ((right & down & +isWall(x + 1, y + 1)) << 3) |
      (down << 4) |
      ((down & left & +isWall(x - 1, y + 1)) << 5) |
      (left << 6) |
      ((left & up & +isWall(x - 1, y - 1)) << 7)
    );
  });
}
