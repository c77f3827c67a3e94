import { SIDE_COUNT } from '../../constants.ts';
import type { Draft } from '../draft.ts';
import { openSlot } from '../table.ts';
import type { Piece } from './pieces.ts';

const WORD_BITS = 32;
const FOUR_SIDES_BITS = 2;
/** As many bits as can be multiplied by any room's sides and still fit an integer. */
const ANY_SIDES_BITS = 19;

// A walk takes about d² steps to get d rooms away.
const SHORT_DEPTH = 100;
export const MAX_DEPTH = 10_000;

/** A random walk, which goes to each neighbour of a room with the same chance. */
export interface Walker {
  /** The slot by which the walk last left each room. */
  readonly exits: Int32Array;
  /** Walks from a room until it enters a stop, and gives the room before that one. */
  walk(from: number): number;
}

/** Draws a side for each step, and stays put where it has no door. `stops` may change between walks. */
export function createWalker(
  draft: Draft,
  stops: Uint8Array,
  onStep?: (room: number) => void,
): Walker {
  const { kinds, starts, steps, stream } = draft.table();
  const exits = new Int32Array(stops.length);
  const isTiles = !draft.sides;
  let spareWord = 0;
  let spareBits = 0;
  const walk = (from: number): number => {
    const bits = isTiles ? FOUR_SIDES_BITS : ANY_SIDES_BITS;
    const drawMask = (1 << bits) - 1;
    for (let room = from, word = spareWord, bitsLeft = spareBits; ; ) {
      if (bitsLeft < bits) {
        word = stream.next();
        bitsLeft = WORD_BITS;
      }
      bitsLeft -= bits;
      const draw = (word >>> bitsLeft) & drawMask;
      let slot: number;
      // Each step waits for the last, so these spare a look-up by knowing how kinds are numbered.
      if (isTiles) slot = SIDE_COUNT * kinds[room] + draw;
      else {
        // Lemire's method: dropping these few draws makes all sides exactly as likely.
        const sides = starts[room + 1] - starts[room];
        const rest = (draw * sides) & drawMask;
        if (rest < sides && rest < (drawMask + 1) % sides) continue;
        slot = starts[room] + ((draw * sides) >> ANY_SIDES_BITS);
      }
      const next = room + steps[slot];
      exits[room] = slot;
      if (onStep && next !== room) onStep(next);
      if (stops[next]) {
        spareWord = word;
        spareBits = bitsLeft;
        return room;
      }
      room = next;
    }
  };
  return { exits, walk };
}

/** Whether the pieces are long corridors with no loop, where walks would be slow and choose nothing. */
export function areLongTrees(pieces: readonly Piece[]): boolean {
  return pieces.every(({ hasLoop }) => !hasLoop) && pieces.some(({ depth }) => depth > SHORT_DEPTH);
}

export function openEveryDoor(draft: Draft): void {
  const table = draft.table();
  table.kinds.forEach((kind, room) => {
    for (let slot = table.starts[kind]; slot < table.starts[kind + 1]; slot++) {
      if (table.steps[slot]) openSlot(table, room, slot);
    }
  });
}

export function checkDepth(name: string, pieces: readonly Piece[]): void {
  const tooDeep = pieces.find(({ depth }) => depth > MAX_DEPTH);
  if (!tooDeep) return;
  throw new RangeError(
    `${name} walks at most ${MAX_DEPTH} rooms from its first, got corridors of ${tooDeep.depth}: use kruskal`,
  );
}
