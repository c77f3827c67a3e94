import { checkOneOf } from '@private/checks';
import { OPEN } from '../constants.ts';
import type { Point } from '../grid.ts';
import {
  blastAround,
  canEnter,
  cellOf,
  DIRECTIONS,
  includesPoint,
  isSamePoint,
  landingOf,
  neighbour,
  openWays,
  statusOf,
} from './board.ts';
import { chase } from './enemies.ts';
import { checkKafka, type Kafka, type KafkaAction, type KafkaEvent } from './kafka.ts';
import { newMaze } from './new-maze.ts';

const ACTIONS: readonly KafkaAction[] = [...DIRECTIONS, 'renounce', 'destroy'];

function withEvent(kafka: Kafka, event: KafkaEvent): Kafka {
  return { ...kafka, events: [...kafka.events, event] };
}

function enterNextMaze(kafka: Kafka): Kafka {
  const board = newMaze(kafka.rules, kafka.internal.rng);
  return { ...kafka, ...board, mazeNumber: kafka.mazeNumber + 1 };
}

function moveEnemies(kafka: Kafka): Kafka {
  return { ...kafka, enemies: chase(kafka) };
}

function stepOnto(kafka: Kafka, target: Point): Kafka {
  const moved = withEvent(kafka, { type: 'moved', from: kafka.player, to: target });
  const player = landingOf(kafka, target);
  if (isSamePoint(player, target)) return { ...moved, player };
  const teleporters = kafka.teleporters.map((teleporter) =>
    isSamePoint(teleporter, target) ? { ...teleporter, marked: false } : teleporter,
  );
  return withEvent(
    { ...moved, player, teleporters },
    { type: 'teleported', from: target, to: player },
  );
}

function scoreColumns(kafka: Kafka): Kafka {
  const { player, internal, rules } = kafka;
  if (player.x <= internal.furthestColumn) return kafka;
  const score = kafka.score + (player.x - internal.furthestColumn) * rules.columnPoints;
  return { ...kafka, score, internal: { ...internal, furthestColumn: player.x } };
}

function takeExit(kafka: Kafka): Kafka {
  const points = kafka.rules.exitPoints;
  const paid = withEvent({ ...kafka, score: kafka.score + points }, { type: 'exited', points });
  return paid.score >= paid.goal ? paid : enterNextMaze(paid);
}

function walk(kafka: Kafka, target: Point): Kafka {
  const walked = scoreColumns(stepOnto(kafka, target));
  return isSamePoint(walked.player, walked.maze.exit) ? takeExit(walked) : moveEnemies(walked);
}

function renounce(kafka: Kafka): Kafka {
  const { maze, internal, rules } = kafka;
  const earnedHere = (internal.furthestColumn - maze.start.x) * rules.columnPoints;
  const score = Math.max(0, kafka.score - rules.renounceCost - earnedHere);
  const event = { type: 'renounced', points: score - kafka.score } as const;
  return enterNextMaze(withEvent({ ...kafka, score }, event));
}

function destroy(kafka: Kafka): Kafka {
  const blast = blastAround(kafka);
  const maze = { ...kafka.maze, cells: kafka.maze.cells.slice() };
  for (const point of blast) maze.cells[cellOf(maze, point)] = OPEN;
  const enemies = kafka.enemies.filter((enemy) => !includesPoint(blast, enemy));
  const score = Math.floor(kafka.score / kafka.rules.destroyDivisor);
  const event = { type: 'destroyed', cells: blast, points: score - kafka.score } as const;
  return moveEnemies(withEvent({ ...kafka, maze, enemies, score }, event));
}

function endTurn(kafka: Kafka): Kafka {
  const status = statusOf(kafka);
  const ended = { ...kafka, status };
  return status === 'playing' ? ended : withEvent(ended, { type: status });
}

/**
 * Plays one turn: the player acts, then the enemies close in.
 *
 * A move into a wall or an enemy takes no turn, nor does any action once the player is free. The
 * very same object then comes back, and so with the `events` that it already had.
 *
 * @group Play
 * @throws RangeError when `action` is none of {@link KafkaAction}.
 * @example
 * ```ts
 * import { createKafka, stepKafka } from '@retro/kafka-maze/game';
 *
 * const kafka = createKafka({ seed: 1 });
 * const next = stepKafka(kafka, 'destroy');
 * if (next !== kafka) for (const event of next.events) console.log(event.type); // destroyed
 * ```
 */
export function stepKafka(kafka: Kafka, action: KafkaAction): Kafka {
  const checked = checkKafka(kafka);
  checkOneOf('action', action, ACTIONS);
  if (kafka.status === 'free') return kafka;
  const turn = { ...checked, events: [] };
  if (action === 'renounce') return endTurn(renounce(turn));
  if (action === 'destroy') return endTurn(destroy(turn));
  const target = neighbour(kafka.player, action);
  return canEnter(kafka, target) ? endTurn(walk(turn, target)) : kafka;
}

/**
 * The actions that would take a turn, and so make {@link stepKafka} give a new state.
 *
 * They are the open ways, of up, down, left and right, then `renounce` and `destroy`. A player who
 * is free has none.
 *
 * @group Observe and automate
 * @throws TypeError when `kafka` is not a game.
 * @example
 * ```ts
 * import { createKafka, kafkaMoves } from '@retro/kafka-maze/game';
 *
 * console.log(kafkaMoves(createKafka({ seed: 1 })).includes('left')); // false
 * ```
 */
export function kafkaMoves(kafka: Kafka): KafkaAction[] {
  if (checkKafka(kafka).status === 'free') return [];
  return [...openWays(kafka), 'renounce', 'destroy'];
}
