import type { RandomStream } from '@retro/rng';
import { DOWN, NO_ROOM, OPEN, RIGHT, SIDE_COUNT, WALL } from '../constants.ts';
import { createDraft, type Draft } from './draft.ts';
import type { RoomTable } from './table.ts';

const STEP_X = [0, 1, 0, -1];
const STEP_Y = [-1, 0, 1, 0];

/** The index in `cells` of a room. */
export function roomCell(width: number, columns: number, room: number): number {
  const row = (room / columns) | 0;
  return (2 * row + 1) * width + 2 * (room - row * columns) + 1;
}

function fillRooms(
  firsts: Int32Array,
  bases: Int32Array,
  from: number,
  to: number,
  first: number,
  cell: number,
): void {
  for (let room = from; room < to; room++) {
    firsts[room] = first;
    bases[room] = cell + 2 * (room - from);
  }
}

/** Rooms that touch the same edges and the mask on the same sides share their slots. */
function tileTable(draft: Draft): RoomTable {
  const { columns, rows, width, mask, cells, stream, tracer, neighbour, door } = draft;
  const firsts = new Int32Array(columns * rows);
  const bases = new Int32Array(firsts.length);
  const steps: number[] = [];
  const doors: number[] = [];
  const owns: number[] = [];
  const addSlots = (room: number): number => {
    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = neighbour(room, side);
      steps.push(next === NO_ROOM ? 0 : next - room);
      doors.push(door(room, side) - roomCell(width, columns, room));
      owns.push(+(next !== NO_ROOM && (side === RIGHT || side === DOWN)));
    }
    return steps.length - SIDE_COUNT;
  };
  const firstByKind: number[] = [];
  const firstOf = (row: number, column: number): number => {
    const room = row * columns + column;
    let kind =
      +(row === 0) + 2 * +(row === rows - 1) + 4 * +(column === 0) + 8 * +(column === columns - 1);
    const isMasked = mask?.[(2 * row + 1) * width + 2 * column + 1];
    for (let side = 0; mask && side < SIDE_COUNT; side++) {
      kind = 2 * kind + (isMasked || +(neighbour(room, side) === NO_ROOM));
    }
    firstByKind[kind] ??= addSlots(room);
    return firstByKind[kind];
  };
  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    for (let column = 0; column < columns; ) {
      // With no mask, the rooms between the first and the last are alike.
      const end = mask || column === 0 ? column + 1 : Math.max(column + 1, columns - 1);
      fillRooms(
        firsts,
        bases,
        start + column,
        start + end,
        firstOf(row, column),
        (2 * row + 1) * width + 2 * column + 1,
      );
      column = end;
    }
  }
  return {
    firsts,
    counts: new Uint16Array(firsts.length).fill(SIDE_COUNT),
    bases,
    steps: new Int32Array(steps),
    doors: new Int32Array(doors),
    owns: new Uint8Array(owns),
    doorCount: 2 * firsts.length,
    found: new Int32Array(SIDE_COUNT),
    cells,
    stream,
    tracer,
  };
}

export function tileDraft(
  width: number,
  height: number,
  wrap: boolean,
  mask: Uint8Array | undefined,
  wallChance: number,
  stream: RandomStream,
): Draft {
  // A cylinder has no side borders: its column 0 holds the doors of the seam.
  const columns = (wrap ? width : width - 1) >> 1;
  const rows = (height - 1) >> 1;
  const cells = new Uint8Array(width * height).fill(WALL);
  for (let column = 0; column < columns; column++) cells[width + 2 * column + 1] = OPEN;
  for (let row = 1; row < rows; row++) cells.copyWithin((2 * row + 1) * width, width, 2 * width);

  const door = (room: number, side: number): number => {
    const cell = roomCell(width, columns, room) + STEP_Y[side] * width + STEP_X[side];
    return wrap && side === RIGHT && cell % width === 0 ? cell - width : cell;
  };

  const neighbour = (room: number, side: number): number => {
    if (room >>> 0 !== room || room >= columns * rows) return NO_ROOM;
    const row = (room / columns) | 0;
    const column = room - row * columns;
    const nextRow = row + STEP_Y[side];
    const nextColumn = wrap ? (column + STEP_X[side] + columns) % columns : column + STEP_X[side];
    if (!(nextColumn >= 0 && nextColumn < columns && nextRow >= 0 && nextRow < rows))
      return NO_ROOM;
    const cell = (2 * row + 1) * width + 2 * column + 1;
    const nextCell = (2 * nextRow + 1) * width + 2 * nextColumn + 1;
    if (mask && (mask[cell] || mask[nextCell] || mask[door(room, side)])) return NO_ROOM;
    return nextRow * columns + nextColumn;
  };

  return createDraft(
    { columns, rows, neighbour, door, cells, width, height, stream, wrap, mask, wallChance },
    tileTable,
  );
}
