import type { RandomStream } from '@retro/rng';
import { OPEN, SIDE_COUNT, UINT32_COUNT } from '../constants.ts';

/** Lets a trace see doors that do not go through `open`. */
export interface Tracer {
  /** Records what was written directly in a range of `cells`, or anywhere. */
  sync(from?: number, to?: number): void;
  /** Shows every door as open, for an algorithm that is taught as adding walls. */
  showOpen(): void;
  /** Shows a door as it really is. */
  show(door: number): void;
}

/**
 * The rooms of a draft, as the algorithms read them. Each side of a room has a slot. Slots hold
 * offsets, so rooms of one kind share theirs, and a tile maze needs a byte for each room.
 */
export interface RoomTable {
  /** By room: its kind. On a layout, each room is a kind of its own, with the same number. */
  readonly kinds: Uint8Array | Int32Array;
  /** By kind: its first slot. Its slots end where those of the next kind start. */
  readonly starts: Int32Array;
  /** By slot: the room beyond, minus this room. It is 0 where there is no door. */
  readonly steps: Int32Array;
  /** By slot: the door, minus the `doorBase` of the room. */
  readonly doors: Int32Array;
  readonly columns: number;
  /** The cells from a room to the next in its row, and the further cells to the next row. */
  readonly roomGap: number;
  readonly rowGap: number;
  /** By slot: 1 for one of the two slots of each door, so that doors can be listed once. */
  readonly owns: Uint8Array;
  /** A bound on the number of doors. */
  readonly doorCount: number;
  /** Scratch space for the slots of one room. */
  readonly found: Int32Array;
  readonly cells: Uint8Array;
  readonly stream: RandomStream;
  readonly tracer: Tracer | undefined;
}

export function doorBase({ columns, roomGap, rowGap }: RoomTable, room: number): number {
  return room * roomGap + ((room / columns) | 0) * rowGap;
}

/** Draws evenly from 0, included, to 1, excluded. */
export function fraction(stream: RandomStream): number {
  return (stream.next() >>> 0) / UINT32_COUNT;
}

/** Draws evenly a whole number from 0 to `count - 1`. */
export function below(stream: RandomStream, count: number): number {
  return (fraction(stream) * count) | 0;
}

/**
 * Puts in `found` the slots that lead to a room marked `wanted`, and counts them. Marks are 0 or 1.
 * `room` itself must have the other mark, since a slot with no door leads back to it.
 */
export function findSlots(
  table: RoomTable,
  room: number,
  marks: Uint8Array,
  wanted: number,
): number {
  const { kinds, starts, steps, found } = table;
  const other = wanted ^ 1;
  let slot = starts[kinds[room]];
  const end = starts[kinds[room] + 1];
  let count = 0;
  // No branch depends on the marks, as a processor would mispredict half of them. Most rooms have
  // four sides or more, and taking those without a loop makes a maze a fifth quicker.
  if (slot + SIDE_COUNT <= end) {
    const first = marks[room + steps[slot]] ^ other;
    const second = first + (marks[room + steps[slot + 1]] ^ other);
    const third = second + (marks[room + steps[slot + 2]] ^ other);
    count = third + (marks[room + steps[slot + 3]] ^ other);
    found[0] = slot++;
    found[first] = slot++;
    found[second] = slot++;
    found[third] = slot++;
  }
  for (; slot < end; slot++) {
    found[count] = slot;
    count += marks[room + steps[slot]] ^ other;
  }
  return count;
}

/** Opens the door of a slot, and gives the room beyond. */
export function openSlot(table: RoomTable, room: number, slot: number): number {
  const door = doorBase(table, room) + table.doors[slot];
  table.cells[door] = OPEN;
  table.tracer?.show(door);
  return room + table.steps[slot];
}

/** Opens a random one of the first `count` slots of `found`, and gives the room beyond. */
export function openFound(table: RoomTable, room: number, count: number): number {
  return openSlot(table, room, table.found[count === 1 ? 0 : below(table.stream, count)]);
}
