import type { Point } from '../grid.ts';
import { type Board, includesPoint, isOpen, isSamePoint } from './board.ts';

/** Each enemy in turn steps toward the player, diagonals included, if that one cell is free. */
export function chase({ maze, player, enemies, teleporters }: Board): Point[] {
  const moved = enemies.slice();
  enemies.forEach(({ x, y }, number) => {
    const target = { x: x + Math.sign(player.x - x), y: y + Math.sign(player.y - y) };
    const isFree =
      isOpen(maze, target) &&
      !isSamePoint(target, player) &&
      !isSamePoint(target, maze.exit) &&
      !includesPoint(teleporters, target) &&
      !includesPoint(moved, target);
    if (isFree) moved[number] = target;
  });
  return moved;
}
