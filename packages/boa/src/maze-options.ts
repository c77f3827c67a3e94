import { checkPoint } from '@private/checks';
import { copyWalls } from './arena.ts';
import { Ground } from './cells.ts';
import { DIRECTIONS, indexOf, indicesBeside, type Point } from './geometry.ts';
import type { BoaOptions, Walls } from './options.ts';

/**
 * The options of `createBoa` that make a maze fit to play in.
 *
 * A boa cannot turn round, so a start or an exit that is a gap in the border is walled up, and prey
 * is kept out of dead ends. Make the maze with `braid: 1`, which turns its dead ends into loops.
 *
 * @param maze - Any walls, with or without a `start` and an `exit`. They are copied.
 * @group Play
 * @throws RangeError when a cell is not 0 or 1, or a side is over 2,048.
 * @example
 * ```ts
 * import { boaMazeOptions, createBoa } from '@retro/boa';
 * import { generateMaze } from '@retro/kafka-maze';
 *
 * const boa = createBoa({ seed: 1, ...boaMazeOptions(generateMaze({ seed: 1, braid: 1 })) });
 * console.log(boa.width, boa.height); // 39 23
 * ```
 */
export function boaMazeOptions(
  maze: Walls & { readonly start?: Point; readonly exit?: Point },
): Required<Pick<BoaOptions, 'walls' | 'preyInDeadEnds'>> {
  const walls = copyWalls('maze', maze);
  for (const end of ['start', 'exit'] as const) {
    const point = maze[end];
    if (point === undefined) continue;
    const index = indexOf(walls, checkPoint(`maze.${end}`, point, walls));
    if (indicesBeside(walls, index).length < DIRECTIONS.length) walls.cells[index] = Ground.Wall;
  }
  return { walls, preyInDeadEnds: false };
}
