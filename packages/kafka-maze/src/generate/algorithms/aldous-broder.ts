import { throwBadArgument } from '@private/checks';
import type { Draft, MazeDraft } from '../draft.ts';
import { openSlot } from '../table.ts';
import { begin, finish } from './carving.ts';
import { findPieces, type Piece } from './pieces.ts';
import { areLongTrees, checkDepth, createWalker, openEveryDoor } from './random-walk.ts';

const MAX_ROOMS = 4_194_304;

function cover(draft: Draft, pieces: readonly Piece[]): void {
  const { columns, rows, mark } = draft;
  const unvisited = new Uint8Array(columns * rows).fill(1);
  const { exits, walk } = createWalker(draft, unvisited, mark && ((room) => mark('visit', room)));
  for (const { first, size } of pieces) {
    mark?.('visit', first);
    for (let room = first, left = size; ; ) {
      unvisited[room] = 0;
      mark?.('done', room);
      if (--left === 0) break;
      const last = walk(room);
      room = openSlot(draft.table(), last, exits[last]);
    }
  }
}

/**
 * Wanders at random, and opens the door by which it first enters each room. Every perfect maze is
 * equally likely, as with {@link wilson}, which is several times faster.
 *
 * @group Choose an algorithm
 * @throws RangeError for more than 4,194,304 rooms, or loops among corridors of more than 10,000.
 * @example
 * ```ts
 * import { aldousBroder, generateMaze } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: aldousBroder });
 * ```
 */
export function aldousBroder(draft: MazeDraft): void {
  begin(draft);
  const rooms = draft.columns * draft.rows;
  if (rooms > MAX_ROOMS) {
    throwBadArgument(RangeError, 'the rooms of aldousBroder', `at most ${MAX_ROOMS}`, rooms);
  }
  const pieces = findPieces(draft);
  if (areLongTrees(pieces)) openEveryDoor(draft);
  else {
    checkDepth('aldousBroder', pieces);
    cover(draft, pieces);
  }
  finish(draft, aldousBroder);
}
