import { runProgram } from '@private/shell';
import { addDebug } from './commands/debug.ts';
import { addMap } from './commands/map.ts';
import { addNew } from './commands/new.ts';
import { addPlay } from './commands/play.ts';
import { addReplay } from './commands/replay.ts';
import { addServe } from './commands/serve.ts';
import { addTournament } from './commands/tournament.ts';
import { createProgram } from './program.ts';

const program = createProgram(
  'bw',
  'Bubble World: computers build robots, and robots dig and fight.',
);

addPlay(program);
addServe(program);
addReplay(program);
addTournament(program);
addMap(program);
addNew(program);
addDebug(program);

await runProgram(program);
