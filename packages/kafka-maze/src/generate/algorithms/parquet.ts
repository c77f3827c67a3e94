import { DOWN, RIGHT } from '../../constants.ts';
import type { MazeDraft } from '../draft.ts';
import { below } from '../table.ts';
import { beginOnRows, finish } from './carving.ts';
import { kruskal } from './kruskal.ts';

const BLOCK_SIDE = 5;
const GRAIN_CHANCE = 0.92;

/**
 * Lays blocks of parallel corridors, across and down by turns, and joins them: a parquet floor.
 *
 * @group Choose an algorithm
 * @throws RangeError on a layout that is not one floor of squares.
 * @example
 * ```ts
 * import { generateMaze, parquet } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: parquet });
 * ```
 */
export function parquet(draft: MazeDraft): void {
  beginOnRows(draft, 'parquet');
  const { columns, rows, random, open } = draft;
  const phase = below(draft.stream, 2);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const across = (Math.floor(column / BLOCK_SIDE) + Math.floor(row / BLOCK_SIDE)) % 2 === phase;
      const next = (across ? column : row) + 1;
      const inBlock = next % BLOCK_SIDE !== 0 && next < (across ? columns : rows);
      if (inBlock && random() < GRAIN_CHANCE) open(row * columns + column, across ? RIGHT : DOWN);
    }
  }
  kruskal(draft);
  finish(draft, parquet);
}
