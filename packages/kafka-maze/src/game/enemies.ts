import { OPEN, WALL } from '../constants.ts';
import type { Point } from '../grid.ts';
import { type Board, cellOf } from './board.ts';

/** Unlike `Math.sign`, this stays in integers. */
function toward(from: number, to: number): number {
  return +(to > from) - +(to < from);
}

/**
 * Gives the enemies' turn, on places that are bytes for the solver's sake: from `from` on,
 * the x and y of the player and then of each enemy. Each enemy in turn steps toward the player,
 * diagonals included, if that one cell is free.
 */
export function createChase({
  maze,
  enemies,
  teleporters,
}: Board): (places: Uint8Array, from: number) => void {
  const { width } = maze;
  const blocked = maze.cells.slice();
  for (const point of [maze.exit, ...teleporters]) blocked[cellOf(maze, point)] = WALL;
  return (places, from) => {
    const end = from + 2 * (1 + enemies.length);
    for (let at = from; at < end; at += 2) blocked[places[at + 1] * width + places[at]]++;
    for (let at = from + 2; at < end; at += 2) {
      const x = places[at] + toward(places[at], places[from]);
      const y = places[at + 1] + toward(places[at + 1], places[from + 1]);
      if (blocked[y * width + x] !== OPEN) continue;
      blocked[places[at + 1] * width + places[at]]--;
      blocked[y * width + x]++;
      places[at] = x;
      places[at + 1] = y;
    }
    for (let at = from; at < end; at += 2) blocked[places[at + 1] * width + places[at]]--;
  };
}

export function placesOf({ player, enemies }: Board): Uint8Array {
  const places = [player.x, player.y];
  for (const { x, y } of enemies) places.push(x, y);
  return new Uint8Array(places);
}

export function chase(board: Board): Point[] {
  const places = placesOf(board);
  createChase(board)(places, 0);
  return board.enemies.map((_, i) => ({ x: places[2 * i + 2], y: places[2 * i + 3] }));
}
