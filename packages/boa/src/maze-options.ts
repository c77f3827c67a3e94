import { checkObject } from '@private/checks';
import { copyWalls } from './arena.ts';
import { Ground } from './cells.ts';
import { checkPoint, indexOf, type Point } from './geometry.ts';
import type { BoaOptions, Walls } from './options.ts';

/**
 * The options of `createBoa` that make a maze fit to play in.
 *
 * A boa cannot turn round, so the maze's exit is walled up and prey is kept out of dead ends. Make
 * the maze with `braid: 1`, which turns its dead ends into loops.
 *
 * @param maze - Any walls, with or without an `exit`. They are copied.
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
  maze: Walls & { readonly exit?: Point },
): Required<Pick<BoaOptions, 'walls' | 'preyInDeadEnds'>> {
  const { exit } = checkObject('maze', maze);
  const walls = copyWalls('maze', maze);
  if (exit !== undefined)
    walls.cells[indexOf(walls, checkPoint('maze.exit', exit, walls))] = Ground.Wall;
  return { walls, preyInDeadEnds: false };
}
