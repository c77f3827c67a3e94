import { runProgram } from '@private/shell';
import { addPlay } from './commands/play.ts';
import { createProgram } from './program.ts';

const program = createProgram(
  'bw',
  'Bubble World: computers build robots, and robots dig and fight.',
);

addPlay(program);

await runProgram(program);
