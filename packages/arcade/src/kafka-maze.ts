import {
  checkNotAnInput,
  integerOption,
  numberOption,
  runProgram,
  writeFileAtomic,
} from '@private/shell';
import { MazeLimits } from '@retro/kafka-maze';
import { Option } from 'commander';
import { createCommand } from './command.ts';
import { ALGORITHMS, type BuildFlags, buildMaze, parseCorner } from './maze/build.ts';
import { chooseFormat, FORMATS, type RenderFlags, renderMaze, SVG_STYLES } from './maze/render.ts';

const EXAMPLES = `
Examples:
  kafka-maze --seed 1
  kafka-maze --algorithm wilson --width 61 --height 41 --solution --output maze.svg
  kafka-maze --window=-500,1000000000 --width 80 --format blocks`;

const side = integerOption(1, MazeLimits.MaxSide);
const chance = numberOption(0, 1);

const command = createCommand('kafka-maze', 'Print a maze as text, SVG or JSON.')
  .optionsGroup('The maze:')
  .option('-W, --width <cells>', 'columns, border included (default: 39)', side)
  .option('-H, --height <cells>', 'rows, border included (default: 23)', side)
  .addOption(
    new Option('-a, --algorithm <name>', 'how to build it; three-rules unless given').choices(
      Object.keys(ALGORITHMS),
    ),
  )
  .option('--wall-chance <chance>', 'for three-rules, of closing a door (default: 0.3)', chance)
  .option('--no-solvable', 'open no wall to join the start and the exit')
  .option('--braid <chance>', 'of opening each dead end (default: 0)', chance)
  .option('--wrap', 'join left to right, as a cylinder (default width: 40)')
  .option('--mask <file>', 'a text picture: each # stays a wall; it gives the default size')
  .addOption(
    new Option('--window <x,y>', 'the part of the endless maze with that top left corner')
      .argParser(parseCorner)
      .conflicts(['algorithm', 'solvable', 'braid', 'wrap', 'mask', 'solution']),
  )
  .optionsGroup('The output:')
  .addOption(
    new Option('-f, --format <format>', "unless given, by the file's ending, or ascii").choices(
      FORMATS,
    ),
  )
  .option('--solution', 'draw a shortest path')
  .option('-o, --output <file>', 'write a file instead of printing')
  .optionsGroup('For SVG:')
  .addOption(new Option('--style <style>', 'thin or full walls').choices(SVG_STYLES))
  .option('--cell-size <pixels>', 'the size of a cell (default: 12)', numberOption(0.01, 1000))
  .option('--title <text>', "the picture's name")
  .option('--wall-color <color>', 'any colour that SVG knows')
  .option('--background-color <color>', '"none" is transparent')
  .option('--solution-color <color>', 'of the path')
  .option('--start-color <color>', 'of the disc on the start')
  .option('--exit-color <color>', 'of the diamond on the exit')
  .addHelpText('after', EXAMPLES)
  .action((flags: BuildFlags & RenderFlags) => {
    const format = chooseFormat(flags);
    const { output = '-', mask } = flags;
    checkNotAnInput(output, [mask]);
    writeFileAtomic(output, `${renderMaze(buildMaze(flags), format, flags)}\n`);
    const isRandom = command.getOptionValueSource('seed') === 'default';
    if (isRandom && process.stderr.isTTY) process.stderr.write(`seed ${flags.seed}\n`);
  });

await runProgram(command);
