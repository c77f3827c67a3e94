import type { Point } from '../grid.ts';
import {
  type Board,
  cellOf,
  DIRECTIONS,
  type Direction,
  isOpen,
  landingOf,
  neighbour,
} from './board.ts';
import { createChase, placesOf } from './enemies.ts';

/** The positions that one search may look at. */
const SEARCH_BUDGET = 40_000;
/** Enough for most searches, which then need not set aside memory for the whole budget. */
const USUAL_BUDGET = 500;
const NO_WAY = -1;
const HASH_FACTOR = 0x01000193;

/** A move that waits its turn in the search. The enemies' answer is worked out only then. */
interface Move {
  /** Where in `places` the position before it starts. */
  readonly from: number;
  readonly landing: Point;
  readonly turns: number;
  readonly firstMove: Direction;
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

/** Gives a function that notes the position at an index of `places`, and tells whether it is new. */
function createMemory(places: Uint8Array, size: number): (at: number) => boolean {
  const byHash = new Map<number, number>();
  return (at) => {
    let hash = 0;
    for (let i = 0; i < size; i++) hash = (Math.imul(hash, HASH_FACTOR) + places[at + i]) | 0;
    for (let known = byHash.get(hash); known !== undefined; known = byHash.get(++hash)) {
      let same = 0;
      while (same < size && places[known + same] === places[at + same]) same++;
      if (same === size) return false;
    }
    byHash.set(hash, at);
    return true;
  };
}

/**
 * The first move of a shortest way out, by A* over the places of the player and all the enemies.
 * Being shortest is what keeps a player who asks again on each turn from going round in circles.
 * Where enemies must be lured away it may run through its whole budget, so a position must be cheap.
 */
function search(board: Board, toExit: Int32Array, budget: number): Direction | undefined {
  const { maze, player } = board;
  const chase = createChase(board);
  // Every position that has been looked at, one after another.
  const size = 2 * (1 + board.enemies.length);
  const places = new Uint8Array((budget + 1) * size);
  places.set(placesOf(board));
  const isNew = createMemory(places, size);
  const byLeastTotal: Move[][] = [];

  const holdsEnemy = (from: number, { x, y }: Point): boolean => {
    for (let at = from + 2; at < from + size; at += 2) {
      if (places[at] === x && places[at + 1] === y) return true;
    }
    return false;
  };
  const addMoves = (from: number, place: Point, turns: number, firstMove?: Direction): void => {
    for (const direction of DIRECTIONS) {
      const target = neighbour(place, direction);
      if (!isOpen(maze, target) || holdsEnemy(from, target)) continue;
      const landing = landingOf(board, target);
      const left = toExit[cellOf(maze, landing)];
      if (left === NO_WAY) continue;
      byLeastTotal[turns + left] ??= [];
      byLeastTotal[turns + left].push({ from, landing, turns, firstMove: firstMove ?? direction });
    }
  };

  isNew(0);
  addMoves(0, player, 1);
  let end = size;
  for (const moves of byLeastTotal) {
    for (let move = moves?.pop(); move; move = moves.pop()) {
      const { from, landing, turns, firstMove } = move;
      if (toExit[cellOf(maze, landing)] === 0) return firstMove;
      places[end] = landing.x;
      places[end + 1] = landing.y;
      for (let i = 2; i < size; i++) places[end + i] = places[from + i];
      chase(places, end);
      if (!isNew(end)) continue;
      if (end === budget * size) return undefined;
      addMoves(end, landing, turns + 1, firstMove);
      end += size;
    }
  }
  return undefined;
}

export function findEscape(board: Board): Direction | undefined {
  const toExit = turnsToExit(board);
  return search(board, toExit, USUAL_BUDGET) ?? search(board, toExit, SEARCH_BUDGET);
}
