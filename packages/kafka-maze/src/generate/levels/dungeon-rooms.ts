import { OPEN, WALL } from '../../constants.ts';
import type { Grid, Rect } from '../../grid.ts';

export interface RoomRules {
  readonly minRoomSize: number;
  readonly maxRoomSize: number;
  readonly roomShare: number;
}

/** How many rooms are tried for each that would fill the level. */
const TRIES_FOR_A_ROOM = 3;

/**
 * Scatters rooms that do not overlap, and gives them in reading order. It counts in the rooms of
 * the maze beneath, here called slots, so that each room has odd coordinates and odd sides.
 */
export function scatterRooms(
  { width, height }: Grid,
  { minRoomSize, maxRoomSize, roomShare }: RoomRules,
  random: () => number,
): Rect[] {
  const [columns, rows] = [(width - 1) >> 1, (height - 1) >> 1];
  const [least, most] = [(minRoomSize + 1) >> 1, (maxRoomSize + 1) >> 1];
  const between = (min: number, max: number): number => min + ((random() * (max - min + 1)) | 0);
  const taken = new Uint8Array(columns * rows);
  const isFree = (first: number, across: number, down: number): boolean => {
    for (let row = first; row < first + down * columns; row += columns) {
      for (let slot = row; slot < row + across; slot++) if (taken[slot]) return false;
    }
    return true;
  };

  const rooms: Rect[] = [];
  let wanted = roomShare * taken.length;
  let tries = TRIES_FOR_A_ROOM * Math.ceil(taken.length / (least * least));
  do {
    const across = Math.min(between(least, most), columns);
    const down = Math.min(between(least, most), rows);
    const column = between(0, columns - across);
    const row = between(0, rows - down);
    const first = row * columns + column;
    if (!isFree(first, across, down)) continue;
    for (let i = 0; i < down; i++) taken.fill(1, first + i * columns, first + i * columns + across);
    rooms.push({ x: 2 * column + 1, y: 2 * row + 1, width: 2 * across - 1, height: 2 * down - 1 });
    wanted -= across * down;
  } while (wanted > 0 && --tries > 0);
  return rooms.sort((a, b) => a.y - b.y || a.x - b.x);
}

/** Clears a room, and walls it in. */
export function stampRoom({ width, cells }: Grid, room: Rect): void {
  const corner = (room.y - 1) * width + room.x - 1;
  for (let dy = 0; dy < room.height + 2; dy++) {
    const first = corner + dy * width;
    const inner = dy === 0 || dy > room.height ? WALL : OPEN;
    cells[first] = WALL;
    for (let dx = 1; dx <= room.width; dx++) cells[first + dx] = inner;
    cells[first + room.width + 1] = WALL;
  }
}

/** The cells of the rooms' walls where a door could be, with an open cell on either side. */
export function doorPlaces({ width, cells }: Grid, rooms: readonly Rect[]): Int32Array {
  const places = new Int32Array(rooms.reduce((sum, room) => sum + room.width + room.height + 2, 0));
  let count = 0;
  for (const room of rooms) {
    const first = room.y * width + room.x;
    for (let cell = first; cell < first + room.width; cell += 2) {
      const below = cell + room.height * width;
      if (room.y > 1) places[count++] = cell - width;
      if (cells[below + width] === OPEN) places[count++] = below;
    }
    for (let cell = first; cell < first + room.height * width; cell += 2 * width) {
      const after = cell + room.width;
      if (room.x > 1) places[count++] = cell - 1;
      if (room.x + room.width + 2 < width) places[count++] = after;
    }
  }
  return places.subarray(0, count);
}
