import { type DecodeFailure, demand, type JsonFormat, readJson, writeJson } from '@private/bytes';
import {
  checkArray,
  checkInteger,
  checkList,
  checkObject,
  checkOneOf,
  checkPoint,
  checkString,
} from '@private/checks';
import { createRng, splitRng } from '@retro/rng';
import { type Arena, createArena } from './arena.ts';
import { type Boa, type BoaEvent, type BoaStatus, type BoaStorage, checkBoa } from './boa.ts';
import { Ground, holdsBoa, wayToHead, withBoa } from './cells.ts';
import {
  DIRECTIONS,
  type Direction,
  indexOf,
  isInside,
  isSamePoint,
  neighbour,
  type Point,
} from './geometry.ts';
import { allCells, cellAt, createGrid, type Grid } from './grid.ts';
import { BOA_JINGLES } from './jingles.ts';
import { BOA_LOSSES } from './losses.ts';
import { type BoaRules, GROWTH_PER_PREY, LONGEST_SIDE, resolveRules } from './options.ts';
import { boaBody } from './views.ts';

const SAVED_GAME: JsonFormat = {
  name: 'a saved game of Le Boa',
  format: 'boa-game',
  version: 1,
  writer: 'boaToJson',
  maxCharacters: 16 * 1024 * 1024,
};

const STATUSES: readonly BoaStatus[] = ['waiting', 'playing', 'lost', 'won'];
/** In the order of DIRECTIONS. */
const INITIALS = 'udlr';

/** A game that was read, or why it could not be. */
export type BoaResult =
  { readonly ok: true; readonly boa: Boa } | (DecodeFailure & { readonly boa?: undefined });

interface SavedGame
  extends Omit<Boa, 'head' | 'length' | 'internal'>,
    Omit<BoaStorage, 'arena' | 'grid'> {
  readonly start: Point;
  readonly body: string;
  /** `null` for the open arena. */
  readonly walls: readonly string[] | null;
}

function wallRows({ width, height, ground }: Arena): string[] {
  const digits = allCells(ground, width * height).map((cell) => Number(cell === Ground.Wall));
  return Array.from({ length: height }, (_, y) =>
    digits.subarray(y * width, (y + 1) * width).join(''),
  );
}

/**
 * Writes a game as versioned JSON that every later release reads.
 *
 * @group Save and load
 * @throws TypeError when `boa` is not a game.
 * @example
 * ```ts
 * import { boaToJson, createBoa } from '@retro/boa';
 *
 * const saved = boaToJson(createBoa({ seed: 1 }));
 * console.log(JSON.parse(saved).format); // boa-game
 * ```
 */
export function boaToJson(boa: Boa): string {
  const { width, height, rules, status, tick, direction, growth, prey } = checkBoa(boa);
  const { score, record, time, events } = boa;
  const { arena, grid, rng, tail, lastMealTick, recordToBeat } = boa.internal;
  const ways = boaBody(boa).map((cell) => wayToHead(cellAt(grid, indexOf(boa, cell)))[0]);
  const { start } = arena;
  const body = ways.reverse().join('');
  const walls = arena.open ? null : wallRows(arena);
  // biome-ignore format: a line for the setting, one for the figures and one for the rest
  const saved: SavedGame = {
    width, height, rules, start,
    status, tick, score, record, recordToBeat, time, lastMealTick,
    tail, body, direction, growth, prey, events, rng, walls,
  };
  return writeJson(SAVED_GAME, saved);
}

function readArena(saved: SavedGame, rules: BoaRules): Arena {
  const width = checkInteger('width', saved.width, 1, LONGEST_SIDE);
  const height = checkInteger('height', saved.height, 1, LONGEST_SIDE);
  const start = checkPoint('start', saved.start, saved);
  if (saved.walls === null) return createArena({ width, height, start }, rules);
  demand(checkArray('walls', saved.walls).length === height, `walls must have ${height} rows`);
  const cells = new Uint8Array(width * height);
  saved.walls.forEach((row, y) => {
    const isRow = typeof row === 'string' && row.length === width && !/[^01]/.test(row);
    demand(isRow, `walls[${y}] must be ${width} digits, each 0 or 1`);
    for (let x = 0; x < width; x++) cells[y * width + x] = Number(row[x]);
  });
  return createArena({ walls: { width, height, cells }, start }, rules);
}

interface Body {
  readonly grid: Grid;
  readonly head: Point;
  /** The way that the head last moved. */
  readonly heading: Direction;
}

function readBody(arena: Arena, tail: Point, body: string): Body {
  demand(/^[udlr]+$/.test(checkString('body', body)), 'body must be letters, each u, d, l or r');
  const cells = allCells(arena.ground, arena.width * arena.height);
  let [head, next, heading] = [tail, tail, DIRECTIONS[0]];
  for (const initial of body) {
    [head, heading] = [next, DIRECTIONS[INITIALS.indexOf(initial)]];
    const cell = isInside(arena, head) ? cells[indexOf(arena, head)] : Ground.Wall;
    if (cell === Ground.Wall || holdsBoa(cell)) {
      throw new RangeError(`body runs into a wall or itself at (${head.x}, ${head.y})`);
    }
    cells[indexOf(arena, head)] = withBoa(cell, heading);
    next = neighbour(head, heading);
  }
  return { grid: createGrid(cells), head, heading };
}

function readEvent(name: string, event: BoaEvent, arena: Arena): BoaEvent {
  checkOneOf(`${name}.type`, checkObject(name, event).type, Object.keys(BOA_JINGLES));
  if (event.type === 'ate') return { type: 'ate', at: checkPoint(`${name}.at`, event.at, arena) };
  if (event.type !== 'lost') return { type: event.type };
  checkOneOf(`${name}.cause`, event.cause, Object.keys(BOA_LOSSES));
  return { type: 'lost', cause: event.cause };
}

function readGame(saved: SavedGame): Boa {
  const rules = resolveRules(checkObject('rules', saved.rules));
  for (const name of Object.keys(rules)) demand(name in saved.rules, `rules.${name} is missing`);
  const arena = readArena(saved, rules);
  const tail = checkPoint('tail', saved.tail, arena);
  const { grid, head, heading } = readBody(arena, tail, saved.body);
  const status = checkOneOf('status', saved.status, STATUSES);
  const tick = checkInteger('tick', saved.tick, 0);
  const prey = checkPoint('prey', saved.prey, arena);
  const ground = cellAt(grid, indexOf(arena, prey));
  const isInPlace =
    status === 'won' ? isSamePoint(prey, head) : ground !== Ground.Wall && !holdsBoa(ground);
  demand(isInPlace, 'prey must be on a free cell, or under the head of a boa that has won');
  splitRng(saved.rng); // Unlike createRng, it takes nothing but a generator.
  const leastTime = status === 'lost' || status === 'won' ? 0 : 1;
  return {
    width: arena.width,
    height: arena.height,
    rules,
    status,
    tick,
    head,
    // Only a crash turns the head without moving it.
    direction: checkOneOf('direction', saved.direction, status === 'lost' ? DIRECTIONS : [heading]),
    length: saved.body.length,
    growth: checkInteger('growth', saved.growth, 0, GROWTH_PER_PREY),
    prey,
    score: checkInteger('score', saved.score, 0),
    record: checkInteger('record', saved.record, 0),
    time:
      rules.time === false
        ? checkOneOf('time', saved.time, [false] as const)
        : checkInteger('time', saved.time, leastTime),
    events: checkList('events', saved.events, (name, event) => readEvent(name, event, arena)),
    internal: {
      arena,
      grid,
      rng: createRng(saved.rng),
      tail,
      lastMealTick: checkInteger('lastMealTick', saved.lastMealTick, 0, tick),
      recordToBeat: checkInteger('recordToBeat', saved.recordToBeat, 0),
    },
  };
}

/**
 * Reads what {@link boaToJson} wrote.
 *
 * The game goes on as it would have. Any other text gives `ok: false`, with a `reason` and a
 * `message` that names the field at fault.
 *
 * @group Save and load
 * @throws TypeError when `json` is not a string.
 * @example
 * ```ts
 * import { boaFromJson, boaToJson, createBoa, stepBoa } from '@retro/boa';
 *
 * const result = boaFromJson(boaToJson(stepBoa(createBoa({ seed: 1 }), 'up')));
 * console.log(result.ok ? result.boa.head : result.message); // { x: 20, y: 11 }
 * ```
 */
export function boaFromJson(json: string): BoaResult {
  return readJson(SAVED_GAME, json, (saved: SavedGame) => ({ ok: true, boa: readGame(saved) }));
}
