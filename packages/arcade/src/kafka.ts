import { runProgram } from '@private/shell';
import { createGameCommand, type GameFlags } from './command.ts';
import { createKafkaGame } from './kafka/game.ts';
import { demandTerminal, play } from './terminal/play.ts';

const KEYS = `
Keys:
  A Z K L, or the arrows   up, down, left, right
  R                        renounce: a new maze, at a price
  D                        destroy the four cells around you, and half your score
  H                        a hint from the solver
  Q                        quit`;

await runProgram(
  createGameCommand('kafka', 'Cross one maze after another, and be free at 1,000 points.')
    .addHelpText('after', KEYS)
    .action((flags: GameFlags) => {
      demandTerminal(flags.lang);
      play(createKafkaGame(flags), flags.lang);
    }),
);
