import { type DecodeFailure, demand, type JsonFormat, readJson, writeJson } from '@private/bytes';
import {
  checkBoolean,
  checkInteger,
  checkList,
  checkObject,
  checkOneOf,
  checkPoint,
} from '@private/checks';
import { createRng, type Rng, splitRng } from '@retro/rng';
import { OPEN } from '../constants.ts';
import { type Maze, type Point, pointAt } from '../grid.ts';
import { mazeFromJson, mazeToJson } from '../save/json.ts';
import {
  type Board,
  cellOf,
  DIRECTIONS,
  includesPoint,
  isOpen,
  isSamePoint,
  statusOf,
} from './board.ts';
import { KAFKA_JINGLES } from './jingles.ts';
import { checkKafka, type Kafka, type KafkaEvent, type Teleporter } from './kafka.ts';
import {
  HIGHEST_GOAL,
  LONGEST_SIDE,
  MOST_ENEMIES,
  resolveRules,
  TELEPORTER_COUNT,
} from './options.ts';
import { KAFKA_VERDICTS } from './verdicts.ts';

const SAVED_GAME: JsonFormat = {
  name: 'a saved game of Kafka',
  format: 'kafka-game',
  version: 1,
  writer: 'kafkaToJson',
  maxCharacters: 1024 * 1024,
};

/** A game that was read, or why it could not be. */
export type KafkaResult =
  { readonly ok: true; readonly kafka: Kafka } | (DecodeFailure & { readonly kafka?: undefined });

/** The status follows from the rest. */
interface SavedGame extends Omit<Kafka, 'maze' | 'status' | 'internal'> {
  readonly furthestColumn: number;
  readonly rng: Rng;
  readonly maze: object;
}

/**
 * Writes a game as versioned JSON that every later release reads.
 *
 * @group Save and load
 * @throws TypeError when `kafka` is not a game.
 * @example
 * ```ts
 * import { createKafka, kafkaToJson } from '@retro/kafka-maze/game';
 *
 * const saved = kafkaToJson(createKafka({ seed: 1 }));
 * console.log(JSON.parse(saved).format); // kafka-game
 * ```
 */
export function kafkaToJson(kafka: Kafka): string {
  const maze = JSON.parse(mazeToJson(checkKafka(kafka).maze));
  const { verdict, rules, goal, score, mazeNumber, player, enemies, teleporters, events } = kafka;
  const { furthestColumn, rng } = kafka.internal;
  // biome-ignore format: a line for the figures, and one for the rest
  const saved: SavedGame = {
    verdict, rules, goal, score, mazeNumber, furthestColumn,
    player, enemies, teleporters, events, rng, maze,
  };
  return writeJson(SAVED_GAME, saved);
}

function readMaze(saved: object): Maze {
  const result = mazeFromJson(JSON.stringify(checkObject('maze', saved)));
  if (!result.ok) throw new RangeError(`maze: ${result.message}`);
  const maze = result.maze as Maze;
  demand(!!maze.start && !!maze.exit, 'maze must have a start and an exit');
  const width = checkInteger('maze.width', maze.width, 1, LONGEST_SIDE);
  const height = checkInteger('maze.height', maze.height, 1, LONGEST_SIDE);
  const isGap = (cell: number, index: number): boolean => {
    const { x, y } = pointAt(maze, index);
    const isBorder = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    return isBorder && cell === OPEN && !isSamePoint({ x, y }, maze.exit);
  };
  const isClosed = !maze.wrap && !maze.cells.some(isGap) && isOpen(maze, maze.exit);
  demand(isClosed, 'maze must have an open exit, and no other gap in its border');
  return maze;
}

function readBoard(saved: SavedGame): Board {
  const maze = readMaze(saved.maze);
  const taken = new Set([cellOf(maze, maze.exit)]);
  const readPlace = (name: string, point: Point): Point => {
    const place = checkPoint(name, point, maze);
    const cell = cellOf(maze, place);
    demand(isOpen(maze, place) && !taken.has(cell), `${name} must be on a free cell`);
    taken.add(cell);
    return place;
  };
  const readTeleporter = (name: string, teleporter: Teleporter): Teleporter => ({
    ...readPlace(name, teleporter),
    marked: checkBoolean(`${name}.marked`, teleporter.marked),
  });
  const teleporters = checkList('teleporters', saved.teleporters, readTeleporter, TELEPORTER_COUNT);
  const enemies = checkList('enemies', saved.enemies, readPlace, MOST_ENEMIES);
  const player = checkPoint('player', saved.player, maze);
  demand(isOpen(maze, player) && !includesPoint(enemies, player), 'player must be on a free cell');
  return { maze, player, enemies, teleporters };
}

/** An event may tell of the maze before this one, so it need only fit the largest. */
function readCell(name: string, cell: Point): Point {
  return checkPoint(name, cell, { width: LONGEST_SIDE, height: LONGEST_SIDE });
}

function readEvent(name: string, event: KafkaEvent): KafkaEvent {
  checkOneOf(`${name}.type`, checkObject(name, event).type, Object.keys(KAFKA_JINGLES));
  switch (event.type) {
    case 'moved':
    case 'teleported':
      return {
        type: event.type,
        from: readCell(`${name}.from`, event.from),
        to: readCell(`${name}.to`, event.to),
      };
    case 'exited':
    case 'renounced':
      return { type: event.type, points: checkInteger(`${name}.points`, event.points) };
    case 'destroyed': {
      const cells = checkList(`${name}.cells`, event.cells, readCell, DIRECTIONS.length);
      return { type: event.type, cells, points: checkInteger(`${name}.points`, event.points) };
    }
    default:
      return { type: event.type };
  }
}

function readGame(saved: SavedGame): Kafka {
  const { verdict } = saved;
  checkOneOf('verdict', verdict, Object.keys(KAFKA_VERDICTS));
  const rules = resolveRules(checkObject('rules', saved.rules), verdict);
  for (const name of Object.keys(rules)) demand(name in saved.rules, `rules.${name} is missing`);
  const board = readBoard(saved);
  const { maze, player } = board;
  const goal = checkInteger('goal', saved.goal, 1, HIGHEST_GOAL);
  const score = checkInteger('score', saved.score, 0);
  const [least, most] = [Math.max(maze.start.x, player.x), maze.width - 1];
  const furthestColumn = checkInteger('furthestColumn', saved.furthestColumn, least, most);
  splitRng(saved.rng); // Unlike createRng, it takes nothing but a generator.
  return {
    ...board,
    internal: { rng: createRng(saved.rng), furthestColumn },
    mazeNumber: checkInteger('mazeNumber', saved.mazeNumber, 1),
    score,
    goal,
    status: statusOf({ ...board, score, goal }),
    verdict,
    rules,
    events: checkList('events', saved.events, readEvent),
  };
}

/**
 * Reads what {@link kafkaToJson} wrote.
 *
 * The game goes on as it would have, through the same mazes. Any other text gives `ok: false`, with
 * a `reason` and a `message` that names the field at fault.
 *
 * @group Save and load
 * @throws TypeError when `json` is not a string.
 * @example
 * ```ts
 * import { createKafka, kafkaFromJson, kafkaToJson, stepKafka } from '@retro/kafka-maze/game';
 *
 * const result = kafkaFromJson(kafkaToJson(stepKafka(createKafka({ seed: 1 }), 'renounce')));
 * console.log(result.ok ? result.kafka.mazeNumber : result.message); // 2
 * ```
 */
export function kafkaFromJson(json: string): KafkaResult {
  return readJson(SAVED_GAME, json, (saved: SavedGame) => ({ ok: true, kafka: readGame(saved) }));
}
