import { type JsonFormat, Refusal, readJson } from '@private/bytes';
import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkPoint,
  throwBadArgument,
} from '@private/checks';
import { MAX_SIDE, OPEN, WALL } from '../constants.ts';
import { type Level, readPlaces } from '../export/level.ts';
import type { Dungeon } from '../generate/levels/dungeon.ts';
import { type Point, readGrid } from '../grid.ts';
import type { DrawnMaze, MazeResult } from '../read/result.ts';

/** A grid, with the ends and with the rooms and doors of a dungeon if it was saved with them. */
export interface SavedMaze extends DrawnMaze, Partial<Pick<Dungeon, 'rooms' | 'doors'>> {}

type Stored = Level & { readonly version: number; readonly rows: readonly string[] };

const SAVED_MAZE: JsonFormat = {
  name: 'a maze',
  format: 'kafka-maze',
  version: 2,
  writer: 'mazeToJson',
  maxCharacters: 536_870_912,
};

/**
 * Writes a maze as versioned JSON, with each row as a string of `0` and `1`. It needs no ends, and a
 * dungeon keeps its rooms and doors. Every later release reads it, with {@link mazeFromJson}.
 *
 * @group Save and read
 * @throws RangeError or TypeError if `maze` is not a maze.
 * @example
 * ```ts
 * import { generateMaze, mazeToJson } from '@retro/kafka-maze';
 *
 * console.log(mazeToJson(generateMaze({ width: 9, height: 5, seed: 1 })));
 * ```
 */
export function mazeToJson(maze: Level): string {
  const { width, height, cells, wrap = false } = readGrid('maze', maze);
  const places = readPlaces('maze.', maze);
  const digits = new Array<string>(width);
  const rows = Array.from({ length: height }, (_, y) => {
    for (let x = 0; x < width; x++) digits[x] = cells[y * width + x] === OPEN ? '0' : '1';
    return digits.join('');
  });
  // Version 1 of a saved game of Kafka holds version 1 of a maze.
  const version = places.start && places.exit && !places.rooms && !places.doors ? 1 : 2;
  const stored = { format: SAVED_MAZE.format, version, width, height, wrap, ...places, rows };
  return JSON.stringify(stored, undefined, 2);
}

function readMaze(stored: Stored): SavedMaze {
  const { width, height, wrap = false, rows } = stored;
  if (Math.max(checkInteger('width', width, 1), checkInteger('height', height, 1)) > MAX_SIDE) {
    throw new Refusal('too-large', `a side is at most ${MAX_SIDE} cells, got ${width} × ${height}`);
  }
  checkBoolean('wrap', wrap);
  const { length } = checkArray('rows', rows);
  if (length !== height) throwBadArgument(RangeError, 'rows.length', `${height}`, length);
  const cells = new Uint8Array(width * height);
  rows.forEach((row, y) => {
    if (typeof row !== 'string' || row.length !== width || /[^01]/.test(row)) {
      throwBadArgument(RangeError, `rows[${y}]`, `${width} digits, each 0 or 1`, row);
    }
    for (let x = 0; x < width; x++) cells[y * width + x] = row[x] === '0' ? OPEN : WALL;
  });
  const grid = { width, height, cells, ...(wrap && { wrap }) };
  if (stored.version > 1) return { ...grid, ...readPlaces('', stored) };
  // Version 1 has both ends, and its other fields are the user's own.
  const start = checkPoint('start', stored.start as Point, grid);
  return { ...grid, start, exit: checkPoint('exit', stored.exit as Point, grid) };
}

/**
 * Reads what {@link mazeToJson} wrote.
 *
 * @group Save and read
 * @throws TypeError if `json` is not a string.
 * @example
 * ```ts
 * import { generateDungeon, mazeFromJson, mazeToJson } from '@retro/kafka-maze';
 *
 * const result = mazeFromJson(mazeToJson(generateDungeon({ seed: 1 })));
 * console.log(result.ok ? result.maze.rooms : result.message);
 * ```
 */
export function mazeFromJson(json: string): MazeResult<SavedMaze> {
  return readJson(SAVED_MAZE, json, (stored: Stored) => ({ ok: true, maze: readMaze(stored) }));
}
