import type { Point } from '../grid.ts';
import {
  type Board,
  canEnter,
  cellOf,
  DIRECTIONS,
  type Direction,
  isOpen,
  landingOf,
  neighbour,
} from './board.ts';
import { chase } from './enemies.ts';

/** The positions that one search may look at. */
const SEARCH_BUDGET = 40_000;
const NO_WAY = -1;

interface Position extends Board {
  readonly turns: number;
  readonly firstMove?: Direction;
}

/** The turns from each cell to the exit if there were no enemies, teleporters included. */
function turnsToExit(board: Board): Int32Array {
  const { maze, teleporters } = board;
  const entrances = new Map<number, Point>(
    teleporters.map((teleporter) => [cellOf(maze, landingOf(board, teleporter)), teleporter]),
  );
  const turns = new Int32Array(maze.cells.length).fill(NO_WAY);
  turns[cellOf(maze, maze.exit)] = 0;
  const queue = [maze.exit];
  for (const landing of queue) {
    const entrance = entrances.get(cellOf(maze, landing)) ?? landing;
    for (const direction of DIRECTIONS) {
      const before = neighbour(entrance, direction);
      if (!isOpen(maze, before) || turns[cellOf(maze, before)] !== NO_WAY) continue;
      turns[cellOf(maze, before)] = turns[cellOf(maze, landing)] + 1;
      queue.push(before);
    }
  }
  return turns;
}

function afterMove(position: Position, direction: Direction): Position | undefined {
  const target = neighbour(position.player, direction);
  if (!canEnter(position, target)) return undefined;
  const { maze, teleporters, turns, firstMove = direction } = position;
  const player = landingOf(position, target);
  const enemies = chase({ maze, teleporters, player, enemies: position.enemies });
  return { maze, teleporters, player, enemies, turns: turns + 1, firstMove };
}

/** A maze has fewer than 65,536 cells, so each fits one character. */
function keyOf({ maze, player, enemies }: Board): string {
  return String.fromCharCode(cellOf(maze, player), ...enemies.map((enemy) => cellOf(maze, enemy)));
}

/**
 * The first move of a shortest way out, by A* over the places of the player and all the enemies.
 * Being shortest is what keeps a player who asks again on each turn from going round in circles.
 */
export function findEscape(board: Board): Direction | undefined {
  const toExit = turnsToExit(board);
  const seen = new Set<string>();
  const byLeastTotal: Position[][] = [];
  const consider = (position: Position | undefined): void => {
    const left = position ? toExit[cellOf(board.maze, position.player)] : NO_WAY;
    if (!position || left === NO_WAY) return;
    byLeastTotal[position.turns + left] ??= [];
    byLeastTotal[position.turns + left].push(position);
  };
  consider({ ...board, turns: 0 });
  for (const positions of byLeastTotal) {
    for (let position = positions?.pop(); position; position = positions.pop()) {
      if (toExit[cellOf(board.maze, position.player)] === 0) return position.firstMove;
      const key = keyOf(position);
      if (seen.has(key)) continue;
      if (seen.add(key).size > SEARCH_BUDGET) return undefined;
      for (const direction of DIRECTIONS) consider(afterMove(position, direction));
    }
  }
  return undefined;
}
