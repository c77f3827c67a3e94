import { integerOption, print, runProgram } from '@private/shell';
import { BOA_CONTROLS } from '@retro/boa';
import { Option } from 'commander';
import { type BoaFlags, createBoaGame } from './boa/game.ts';
import { openRecords, recordPath } from './boa/records.ts';
import { createGameCommand } from './command.ts';
import { demandTerminal, play } from './terminal/play.ts';

const FASTEST_SPEED = 1000;

const KEYS = `
Keys:
  8 2 4 6 on the keypad    the joystick: up, down, left, right
  the arrows               the same, with either control
  P                        pause
  G                        the grid of numbers
  A                        autopilot; that game then sets no record
  Q                        quit`;

function printRecords({ lang }: BoaFlags): void {
  const records = openRecords(recordPath(), lang);
  for (const [mode, score] of Object.entries(records.best)) print(`${mode} ${score}\n`);
  for (const problem of records.problems) process.stderr.write(`boa: ${problem}\n`);
  if (records.problems.size > 0) process.exitCode = 1;
}

await runProgram(
  createGameCommand('boa', 'Feed the boa, and keep it off the walls and its own tail.')
    .addOption(
      new Option('--control <control>', 'choose the control, and skip the menu').choices(
        BOA_CONTROLS,
      ),
    )
    .option('--maze', 'play the sequel, in a maze')
    .option('--no-time', 'play with no clock')
    .option('--speed <ticks>', 'ticks a second (default: 8)', integerOption(1, FASTEST_SPEED))
    .option('--demo', 'watch the autopilot')
    .option('--records', 'print the records, and play nothing')
    .addHelpText('after', KEYS)
    .action((flags: BoaFlags & { records?: boolean }) => {
      if (flags.records) return printRecords(flags);
      demandTerminal(flags.lang);
      return play(createBoaGame(flags, openRecords(recordPath(), flags.lang)), flags.lang);
    }),
);
