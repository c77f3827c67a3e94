import type { RandomStream } from '@retro/rng';
import { NO_ROOM, SIDE_COUNT } from '../../constants.ts';
import type { Draft, LinkTable, MazeDraft } from '../draft.ts';
import { sideCount } from './carving.ts';
import type { Piece } from './pieces.ts';

const SIDES_PER_WORD = 16;
const ON_SEAM = 1 << SIDE_COUNT;

// As many bits as can be multiplied by a room's sides and still fit an integer.
const DRAW_BITS = 19;
const DRAW_MASK = 0x7ffff;

// A walk takes about d² steps to get d rooms away.
const SHORT_DEPTH = 100;
export const MAX_DEPTH = 10_000;

/** A random walk, which goes to each neighbour of a room with the same chance. */
export interface Walker {
  /** The side by which the walk last left each room. */
  readonly exits: Uint8Array | Uint16Array;
  /** Walks from a room until it enters a stop, and gives the room before that one. */
  walk(from: number): number;
}

type OnStep = ((room: number) => void) | undefined;

/** A bit for each side whose neighbour is at the usual offset, which spares the walks a look-up. */
function listWays(draft: MazeDraft, offsets: Int32Array): Uint8Array {
  const ways = new Uint8Array(draft.columns * draft.rows);
  for (let room = 0; room < ways.length; room++) {
    let bits = 0;
    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = draft.neighbour(room, side);
      if (next !== NO_ROOM) bits |= next === room + offsets[side] ? 1 << side : ON_SEAM;
    }
    ways[room] = bits;
  }
  return ways;
}

/** Draws two bits for each step, and stays put where they point at a wall. */
function tileWalker(draft: MazeDraft, stops: Uint8Array, onStep: OnStep): Walker {
  const { columns, stream, neighbour } = draft;
  const offsets = Int32Array.of(-columns, 1, columns, -1);
  const ways = listWays(draft, offsets);
  const exits = new Uint8Array(ways.length);
  let spareWord = 0;
  let spareSides = 0;
  const walk = (from: number): number => {
    let word = spareWord;
    let sidesLeft = spareSides;
    for (let room = from; ; ) {
      if (sidesLeft === 0) {
        word = stream.next();
        sidesLeft = SIDES_PER_WORD;
      }
      const side = (word >> (2 * --sidesLeft)) & 3;
      // Without a branch, since in a corridor half of the draws meet a wall.
      let next = room + (offsets[side] & -((ways[room] >> side) & 1));
      if (ways[room] & ON_SEAM && neighbour(room, side) !== NO_ROOM) next = neighbour(room, side);
      exits[room] = side;
      if (onStep && next !== room) onStep(next);
      if (stops[next]) {
        spareWord = word;
        spareSides = sidesLeft;
        return room;
      }
      room = next;
    }
  };
  return { exits, walk };
}

function graphWalker(
  { starts, links }: LinkTable,
  stream: RandomStream,
  stops: Uint8Array,
): Walker {
  const exits = new Uint16Array(stops.length);
  const walk = (from: number): number => {
    for (let room = from; ; ) {
      const first = starts[room];
      const sides = starts[room + 1] - first;
      const scaled = (stream.next() >>> (32 - DRAW_BITS)) * sides;
      // Lemire's method: dropping these few draws makes all sides exactly as likely.
      if ((scaled & DRAW_MASK) < sides && (scaled & DRAW_MASK) < (DRAW_MASK + 1) % sides) continue;
      const side = scaled >> DRAW_BITS;
      // NO_ROOM has every bit set, and the walk then stays put, again without a branch.
      const link = links[first + side];
      const next = link ^ ((link ^ room) & (link >> 31));
      exits[room] = side;
      if (stops[next]) return room;
      room = next;
    }
  };
  return { exits, walk };
}

/** `stops` may change between walks. `onStep` is for traces, which are of tiles alone. */
export function createWalker(draft: Draft, stops: Uint8Array, onStep: OnStep): Walker {
  return draft.table
    ? graphWalker(draft.table, draft.stream, stops)
    : tileWalker(draft, stops, onStep);
}

/** Whether the pieces are long corridors with no loop, where walks would be slow and choose nothing. */
export function areLongTrees(pieces: readonly Piece[]): boolean {
  return pieces.every(({ hasLoop }) => !hasLoop) && pieces.some(({ depth }) => depth > SHORT_DEPTH);
}

export function openEveryDoor(draft: MazeDraft): void {
  for (let room = 0; room < draft.columns * draft.rows; room++) {
    for (let side = 0; side < sideCount(draft, room); side++) draft.open(room, side);
  }
}

export function checkDepth(name: string, pieces: readonly Piece[]): void {
  const tooDeep = pieces.find(({ depth }) => depth > MAX_DEPTH);
  if (!tooDeep) return;
  throw new RangeError(
    `${name} walks at most ${MAX_DEPTH} rooms from its first, got corridors of ${tooDeep.depth}: use kruskal`,
  );
}
