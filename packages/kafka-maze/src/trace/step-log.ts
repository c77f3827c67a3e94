import type { RoomMark } from '../generate/draft.ts';
import type { Point } from '../grid.ts';

/** One step of an algorithm: a cell that is opened or closed, or a {@link RoomMark} on a room. */
export interface MazeStep extends Point {
  readonly type: 'open' | 'close' | RoomMark;
}

export interface StepLog {
  add(type: MazeStep['type'], cell: number): void;
  read(): Iterable<MazeStep> & { readonly length: number };
}

const TYPES = ['open', 'close', 'frontier', 'walk', 'erase', 'done', 'visit'] as const;
const TYPE_BITS = 3;
const PAGE_STEPS = 4096;
const MAX_STEPS = 33_554_432;

/** Keeps each step in four bytes, and makes its object only when it is read. */
export function createStepLog(width: number): StepLog {
  const pages: Int32Array[] = [];
  let length = 0;
  function* unpack(): Generator<MazeStep> {
    for (let i = 0; i < length; i++) {
      const packed = pages[Math.floor(i / PAGE_STEPS)][i % PAGE_STEPS];
      const cell = packed >> TYPE_BITS;
      const type = TYPES[packed - (cell << TYPE_BITS)];
      yield { type, x: cell % width, y: Math.floor(cell / width) };
    }
  }
  return {
    add(type, cell) {
      if (length === MAX_STEPS) {
        throw new RangeError(`a trace holds at most ${MAX_STEPS} steps: lower width and height`);
      }
      if (length % PAGE_STEPS === 0) pages.push(new Int32Array(PAGE_STEPS));
      pages[pages.length - 1][length++ % PAGE_STEPS] = (cell << TYPE_BITS) | TYPES.indexOf(type);
    },
    read: () => ({ length, [Symbol.iterator]: unpack }),
  };
}
