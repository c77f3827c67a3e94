import { BOA_CONTROLS, type Boa, boaMazeOptions, createBoa } from '@retro/boa';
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

export function createGame({ seed, arena, time }: Settings, record: number | undefined): Boa {
  const sequel = arena === 'maze' && boaMazeOptions(generateMaze({ seed, braid: 1 }));
  return createBoa({ seed, record, time: time ? undefined : false, ...sequel });
}
