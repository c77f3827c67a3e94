import { OPEN } from '../constants.ts';
import type { Maze, Point } from '../grid.ts';
import type { Kafka, KafkaAction, KafkaStatus } from './kafka.ts';

export type Direction = Exclude<KafkaAction, 'renounce' | 'destroy'>;

/** What decides who can move where. */
export type Board = Pick<Kafka, 'maze' | 'player' | 'enemies' | 'teleporters'>;

export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

const OFFSETS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;

export function neighbour({ x, y }: Point, direction: Direction): Point {
  const offset = OFFSETS[direction];
  return { x: x + offset.x, y: y + offset.y };
}

export function cellOf({ width }: Maze, { x, y }: Point): number {
  return y * width + x;
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function includesPoint(points: readonly Point[], wanted: Point): boolean {
  return points.some((point) => isSamePoint(point, wanted));
}

export function isOpen(maze: Maze, point: Point): boolean {
  return point.x < maze.width && maze.cells[cellOf(maze, point)] === OPEN;
}

export function canEnter({ maze, enemies }: Board, point: Point): boolean {
  return isOpen(maze, point) && !includesPoint(enemies, point);
}

export function openWays(board: Board): Direction[] {
  return DIRECTIONS.filter((direction) => canEnter(board, neighbour(board.player, direction)));
}

export function statusOf(game: Board & Pick<Kafka, 'score' | 'goal'>): KafkaStatus {
  if (game.score >= game.goal) return 'free';
  return openWays(game).length === 0 ? 'trapped' : 'playing';
}

/** Where a step onto `point` ends: there, or on the next teleporter. */
export function landingOf({ teleporters }: Board, point: Point): Point {
  const number = teleporters.findIndex((teleporter) => isSamePoint(teleporter, point));
  if (number < 0) return point;
  const { x, y } = teleporters[(number + 1) % teleporters.length];
  return { x, y };
}

/** The cells beside the player, but never the border, which an even side doubles. */
export function blastAround({ maze, player }: Board): Point[] {
  const lastInside = (side: number): number => side - 3 + (side % 2);
  return DIRECTIONS.map((direction) => neighbour(player, direction)).filter(
    ({ x, y }) => x >= 1 && y >= 1 && x <= lastInside(maze.width) && y <= lastInside(maze.height),
  );
}
