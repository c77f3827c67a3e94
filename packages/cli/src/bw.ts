import { runProgram } from '@private/shell';
import { addMap } from './commands/map.ts';
import { addPlay } from './commands/play.ts';
import { addReplay } from './commands/replay.ts';
import { createProgram } from './program.ts';

const program = createProgram(
  'bw',
  'Bubble World: computers build robots, and robots dig and fight.',
);

addPlay(program);
addReplay(program);
addMap(program);

await runProgram(program);
