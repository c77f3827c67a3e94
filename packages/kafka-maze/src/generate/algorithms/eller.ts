import type { Draft, MazeDraft } from '../draft.ts';
import { tileDraft } from '../tiles.ts';
import { beginOnRows, finish } from './carving.ts';
import { fitToMask } from './fit-to-mask.ts';

const WORD_BITS = 32;
const ALL_BITS = -1;

/**
 * The rooms of the present row that are joined, as circular lists in column order. Passages cannot
 * cross, so two neighbours are in one set exactly when they follow each other in a list.
 */
interface Sets {
  readonly before: number[];
  readonly after: number[];
}

function lowestBit(bits: number): number {
  return WORD_BITS - 1 - Math.clz32(bits & -bits);
}

/** The bits of the word for the columns from `first` on that lie in the maze. */
function bitsInside(columns: number, first: number): number {
  return ALL_BITS >>> Math.max(0, first + WORD_BITS - columns);
}

/** Joins random rooms, or all, to their left neighbours, unless that would make a loop. */
function joinAlong(draft: MazeDraft, { before, after }: Sets, y: number, all: boolean): void {
  const { columns, width, cells, wrap, stream } = draft;
  for (let first = 0; first < columns; first += WORD_BITS) {
    let chosen = (all ? ALL_BITS : stream.next()) & bitsInside(columns, first);
    if (first === 0 && !wrap) chosen &= ~1;
    for (; chosen !== 0; chosen &= chosen - 1) {
      const right = first + lowestBit(chosen);
      const left = (right || columns) - 1;
      const next = after[left];
      const previous = before[right];
      // Within one set the door stays closed and the splice changes nothing, so no branch is needed.
      cells[y * width + 2 * right] = +(next === right);
      after[previous] = next;
      before[next] = previous;
      after[left] = right;
      before[right] = left;
    }
  }
}

/** Closes the doors below random rooms, but never the last one of a set. */
function closeBelow(draft: MazeDraft, { before, after }: Sets, y: number): void {
  const { columns, width, cells, stream } = draft;
  for (let first = 0; first < columns; first += WORD_BITS) {
    let chosen = stream.next() & bitsInside(columns, first);
    for (; chosen !== 0; chosen &= chosen - 1) {
      const column = first + lowestBit(chosen);
      const next = after[column];
      const previous = before[column];
      // For a room alone in its set the door stays open, and unlinking changes nothing.
      cells[(y + 1) * width + 2 * column + 1] = +(next !== column);
      after[previous] = next;
      before[next] = previous;
      after[column] = column;
      before[column] = column;
    }
  }
}

function showRow({ columns, width, mark, tracer }: Draft, y: number): void {
  const first = (y >> 1) * columns;
  for (let column = 0; column < columns; column++) mark?.('frontier', first + column);
  tracer?.sync(y * width, (y + 2) * width);
  for (let column = 0; column < columns; column++) mark?.('done', first + column);
}

/** All doors must be closed, since rows are copied and overwritten. */
function buildRows(draft: Draft): void {
  const { columns, rows, width, cells, tracer } = draft;
  const sets: Sets = { before: [], after: [] };
  for (let column = 0; column < columns; column++) {
    sets.before[column] = column;
    sets.after[column] = column;
  }
  const lastY = 2 * rows - 1;
  for (let y = 1; y < lastY; y += 2) {
    // A copy of the untouched row of rooms has every door below them open.
    cells.copyWithin((y + 1) * width, y * width, (y + 1) * width);
    joinAlong(draft, sets, y, false);
    closeBelow(draft, sets, y);
    if (tracer) showRow(draft, y);
  }
  joinAlong(draft, sets, lastY, true);
  if (tracer) showRow(draft, lastY);
}

/**
 * Builds one row at a time, remembering only that row: the fastest way to a perfect maze.
 *
 * @group Choose an algorithm
 * @throws RangeError on a layout that is not one floor of squares.
 * @example
 * ```ts
 * import { eller, generateMaze } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: eller });
 * ```
 */
export function eller(draft: MazeDraft): void {
  beginOnRows(draft, 'eller');
  const { width, height, cells, wrap, wallChance, stream, algorithm } = draft;
  if (algorithm === eller) buildRows(draft);
  else {
    const fresh = tileDraft(width, height, wrap, undefined, wallChance, stream);
    buildRows(fresh);
    for (let cell = 0; cell < cells.length; cell++) cells[cell] &= fresh.cells[cell];
  }
  fitToMask(draft);
  finish(draft, eller);
}
