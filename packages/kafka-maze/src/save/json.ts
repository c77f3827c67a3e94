import { checkString, describe, isIntegerIn, isObject } from '@private/checks';
import { MAX_SIDE, OPEN, WALL } from '../constants.ts';
import { checkedCell, type MazeLike, makeMaze, type Point, pointAt, readGrid } from '../grid.ts';
import { failure, type MazeResult } from '../read/result.ts';

const FORMAT = 'kafka-maze';
const VERSION = 1;

/**
 * Writes a maze as versioned JSON, with each row as a string of `0` and `1`. Every later release
 * reads it, with {@link mazeFromJson}.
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
export function mazeToJson(maze: MazeLike): string {
  const { width, height, cells, wrap = false } = readGrid('maze', maze);
  const start = pointAt(maze, checkedCell('maze.start', maze.start, maze));
  const exit = pointAt(maze, checkedCell('maze.exit', maze.exit, maze));
  const digits = new Array<string>(width);
  const rows = Array.from({ length: height }, (_, y) => {
    for (let x = 0; x < width; x++) digits[x] = cells[y * width + x] === OPEN ? '0' : '1';
    return digits.join('');
  });
  const stored = { format: FORMAT, version: VERSION, width, height, wrap, start, exit, rows };
  return JSON.stringify(stored, undefined, 2);
}

function wrongField(name: string, allowed: string, value: unknown): MazeResult {
  return failure('damaged', `${name} must be ${allowed}, got ${describe(value)}`);
}

function readPoint(value: unknown, width: number, height: number): Point | undefined {
  if (!isObject(value)) return undefined;
  const { x, y } = value;
  return isIntegerIn(x, 0, width - 1) && isIntegerIn(y, 0, height - 1) ? { x, y } : undefined;
}

function readFields(stored: Record<string, unknown>): MazeResult {
  const { width, height, wrap = false, rows } = stored;
  if (!isIntegerIn(width, 1, Infinity)) return wrongField('width', 'a positive integer', width);
  if (!isIntegerIn(height, 1, Infinity)) return wrongField('height', 'a positive integer', height);
  if (width > MAX_SIDE || height > MAX_SIDE) {
    return failure('too-large', `a side is at most ${MAX_SIDE} cells, got ${width} × ${height}`);
  }
  if (typeof wrap !== 'boolean') return wrongField('wrap', 'true or false', wrap);
  const start = readPoint(stored.start, width, height);
  if (!start) return wrongField('start', 'an x and a y inside the maze', stored.start);
  const exit = readPoint(stored.exit, width, height);
  if (!exit) return wrongField('exit', 'an x and a y inside the maze', stored.exit);
  if (!Array.isArray(rows)) return wrongField('rows', 'an array', rows);
  if (rows.length !== height) return wrongField('rows.length', `${height}`, rows.length);
  const bad = rows.findIndex(
    (row) => typeof row !== 'string' || row.length !== width || /[^01]/.test(row),
  );
  if (bad >= 0) return wrongField(`rows[${bad}]`, `${width} digits, each 0 or 1`, rows[bad]);

  const cells = new Uint8Array(width * height);
  rows.forEach((row: string, y) => {
    for (let x = 0; x < width; x++) cells[y * width + x] = row[x] === '0' ? OPEN : WALL;
  });
  return { ok: true, maze: makeMaze({ width, height, cells, wrap }, start, exit) };
}

/**
 * Reads what {@link mazeToJson} wrote.
 *
 * @group Save and read
 * @throws TypeError if `json` is not a string.
 * @example
 * ```ts
 * import { generateMaze, mazeFromJson, mazeToJson, mazeToText } from '@retro/kafka-maze';
 *
 * const result = mazeFromJson(mazeToJson(generateMaze({ seed: 1 })));
 * console.log(result.ok ? mazeToText(result.maze) : result.message);
 * ```
 */
export function mazeFromJson(json: string): MazeResult {
  // Trimming also removes a byte order mark.
  const text = checkString('json', json).trim();
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch (error) {
    // The engine quotes the text, which must not reach a terminal as control characters.
    const cause = (error as Error).message.replace(/\p{Cc}/gu, ' ');
    return failure('wrong-format', `not JSON: ${cause}`);
  }
  if (!isObject(stored) || stored.format !== FORMAT) {
    return failure('wrong-format', `not a maze: "format" must be "${FORMAT}"`);
  }
  const { version } = stored;
  if (isIntegerIn(version, VERSION + 1, Infinity)) {
    return failure('newer-version', `the maze has version ${version}: update @retro/kafka-maze`);
  }
  return version === VERSION ? readFields(stored) : wrongField('version', `${VERSION}`, version);
}
