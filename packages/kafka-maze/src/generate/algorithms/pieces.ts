import type { Draft } from '../draft.ts';
import type { RoomTable } from '../table.ts';

/** Two or more rooms that doors can join. */
export interface Piece {
  /** Where algorithms start: without a mask, the room in the centre. */
  readonly first: number;
  readonly size: number;
  /** The steps from `first` to the farthest room, with every door open. */
  readonly depth: number;
  /** Without a loop, the only perfect maze has every door open. */
  readonly hasLoop: boolean;
}

function measurePiece(table: RoomTable, first: number, seen: Uint8Array, queue: Int32Array): Piece {
  const { kinds, starts, steps } = table;
  seen[first] = 1;
  queue[0] = first;
  let size = 1;
  let depth = -1;
  let doorSides = 0;
  for (let done = 0; done < size; depth++) {
    for (const stepEnd = size; done < stepEnd; done++) {
      const room = queue[done];
      for (let slot = starts[kinds[room]], end = starts[kinds[room] + 1]; slot < end; slot++) {
        const next = room + steps[slot];
        doorSides += +(next !== room);
        if (seen[next]) continue;
        seen[next] = 1;
        queue[size++] = next;
      }
    }
  }
  return { first, size, depth, hasLoop: doorSides / 2 >= size };
}

/** The pieces that a mask or a graph leaves. */
export function findPieces(draft: Draft): Piece[] {
  const { columns, rows, mask, sides } = draft;
  const count = columns * rows;
  const centre = (rows >> 1) * columns + (columns >> 1);
  const isRectangle = !mask && !sides && columns > 1 && rows > 1;
  const depth = isRectangle ? (rows >> 1) + (columns >> 1) : draft.depth;
  if (depth) return [{ first: centre, size: count, depth, hasLoop: true }];
  const seen = new Uint8Array(count);
  const queue = new Int32Array(count);
  const pieces: Piece[] = [];
  for (let offset = 0; offset < count; offset++) {
    const first = (centre + offset) % count;
    if (seen[first]) continue;
    const piece = measurePiece(draft.table(), first, seen, queue);
    if (piece.size > 1) pieces.push(piece);
  }
  return pieces;
}

/** Grows each piece from its first room. `marks` starts at 0, and `list` has space for every room. */
export function growPieces(
  draft: Draft,
  grow: (draft: Draft, first: number, marks: Uint8Array, list: Int32Array) => void,
): void {
  const marks = new Uint8Array(draft.columns * draft.rows);
  const list = new Int32Array(marks.length);
  for (const { first } of findPieces(draft)) grow(draft, first, marks, list);
}
