import { UNVISITED, VISITED } from '../../constants.ts';
import type { MazeDraft } from '../draft.ts';
import { findSlots, openFound } from '../table.ts';
import { begin, finish } from './carving.ts';
import { findPieces } from './pieces.ts';

/**
 * Walks until it is stuck, then starts again from the first free room beside the maze: long
 * corridors, and few dead ends.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 * @example
 * ```ts
 * import { generateMaze, huntAndKill } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: huntAndKill });
 * ```
 */
export function huntAndKill(draft: MazeDraft): void {
  begin(draft);
  const { mark } = draft;
  const table = draft.table();
  const marks = new Uint8Array(table.kinds.length);
  // The free rooms beside the maze, and a bound on the first, so that no hunt starts from the top.
  const bordering = new Uint8Array(marks.length);
  let huntFrom = marks.length;

  /** Gives the number of rooms that it adds. */
  const walk = (from: number): number => {
    for (let room = from, length = 1; ; length++) {
      marks[room] = VISITED;
      bordering[room] = 0;
      mark?.('done', room);
      const ways = findSlots(table, room, marks, UNVISITED);
      if (ways === 0) return length;
      for (let way = 0; way < ways; way++) {
        const next = room + table.steps[table.found[way]];
        bordering[next] = 1;
        huntFrom = Math.min(huntFrom, next);
      }
      room = openFound(table, room, ways);
    }
  };

  for (const { first, size } of findPieces(draft)) {
    huntFrom = marks.length;
    for (let left = size - walk(first); left > 0; left -= walk(huntFrom)) {
      for (; !bordering[huntFrom]; huntFrom++) mark?.('visit', huntFrom);
      openFound(table, huntFrom, findSlots(table, huntFrom, marks, VISITED));
    }
  }
  finish(draft, huntAndKill);
}
