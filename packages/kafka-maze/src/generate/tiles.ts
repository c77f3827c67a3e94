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

/** Rooms are of one kind if they touch the same edges, and the mask on the same sides. */
function tileTable(draft: Draft): RoomTable {
  const { columns, rows, width, mask, cells, stream, tracer, neighbour, door } = draft;
  const kinds = new Uint8Array(columns * rows);
  const starts = [0];
  const steps: number[] = [];
  const doors: number[] = [];
  const owns: number[] = [];
  const addKind = (room: number): number => {
    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = neighbour(room, side);
      steps.push(next === NO_ROOM ? 0 : next - room);
      doors.push(door(room, side) - roomCell(width, columns, room) + width + 1);
      owns.push(+(next !== NO_ROOM && (side === RIGHT || side === DOWN)));
    }
    return starts.push(steps.length) - 2;
  };
  const kindByKey: number[] = [];
  for (let row = 0; row < rows; row++) {
    const rowKey = +(row === 0) + 2 * +(row === rows - 1);
    for (let column = 0; column < columns; column++) {
      const room = row * columns + column;
      let key = rowKey + 4 * +(column === 0) + 8 * +(column === columns - 1);
      const isMasked = mask?.[(2 * row + 1) * width + 2 * column + 1];
      for (let side = 0; mask && side < SIDE_COUNT; side++) {
        key = 2 * key + (isMasked || +(neighbour(room, side) === NO_ROOM));
      }
      kinds[room] = kindByKey[key] ??= addKind(room);
      // With no mask, the rooms between the first and the last of a row are alike.
      if (!mask && column === 1 && columns > 2) {
        kinds.fill(kinds[room], room, room + columns - 2);
        column = columns - 2;
      }
    }
  }
  return {
    kinds,
    starts: new Int32Array(starts),
    steps: new Int32Array(steps),
    doors: new Int32Array(doors),
    columns,
    roomGap: 2,
    rowGap: 2 * (width - columns),
    owns: new Uint8Array(owns),
    doorCount: 2 * kinds.length,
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

  const isMasked = (walls: Uint8Array, room: number, side: number, next: number): number =>
    walls[roomCell(width, columns, room)] ||
    walls[roomCell(width, columns, next)] ||
    walls[door(room, side)];

  const neighbour = (room: number, side: number): number => {
    let row = (room / columns) | 0;
    let column = room - row * columns + STEP_X[side];
    row += STEP_Y[side];
    if (wrap) column = (column + columns) % columns;
    const next = row * columns + column;
    const isRoom = room >>> 0 === room && room < columns * rows;
    const inside = isRoom && column >= 0 && column < columns && row >= 0 && row < rows;
    return inside && !(mask && isMasked(mask, room, side, next)) ? next : NO_ROOM;
  };

  return createDraft(
    { columns, rows, neighbour, door, cells, width, height, stream, wrap, mask, wallChance },
    tileTable,
  );
}
