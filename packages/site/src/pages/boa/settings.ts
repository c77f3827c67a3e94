import { BOA_CONTROLS, type Boa, BoaCell, createBoa, type Walls } from '@retro/boa';
import { generateMaze } from '@retro/kafka-maze';
import { choiceField, flagField, type Values } from '../../shared/fields.ts';

export const FIELDS = {
  control: choiceField(BOA_CONTROLS),
  arena: choiceField(['open', 'maze']),
  time: flagField(true),
};

export type Settings = Values<typeof FIELDS> & { readonly seed: string };

/** Each way of playing has a record of its own. */
export function recordName({ arena, time }: Settings): string {
  return time ? arena : `${arena}-untimed`;
}

/** A boa cannot back out of a dead end, nor of the exit. */
function loopsOnly(seed: string): Walls {
  const maze = generateMaze({ seed, braid: 1 });
  return { ...maze, cells: maze.cells.with(maze.exit.y * maze.width + maze.exit.x, BoaCell.Wall) };
}

export function createGame({ seed, arena, time }: Settings, record: number | undefined): Boa {
  const sequel = arena === 'maze' && { walls: loopsOnly(seed), preyInDeadEnds: false };
  return createBoa({ seed, record, time: time ? undefined : false, ...sequel });
}
