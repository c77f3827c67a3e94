import {
  checkNotAnInput,
  isStandardOutput,
  runProgram,
  safeText,
  UsageError,
  writeFileAtomic,
} from '@private/shell';
import { createCommand } from './command.ts';
import { makeBook } from './maze/book.ts';
import { buildMaze, checkSolvable, mazeMaker } from './maze/build.ts';
import { checkFlags } from './maze/check-flags.ts';
import { type Flags, type Format, kebabCase } from './maze/flags.ts';
import { addOptions } from './maze/options.ts';
import { readMaze } from './maze/read.ts';
import { renderMaze } from './maze/render.ts';

const EXAMPLES = `
Examples:
  kafka-maze --seed 1
  kafka-maze --algorithm wilson --width 61 --height 41 --solution --output maze.svg
  kafka-maze --generator dungeon --autotile --output level.tmj
  kafka-maze --layout polar --puzzles 12 --title "Rings" --output book.pdf
  kafka-maze --mix --puzzles 50 --paper 6x9 --no-captions --output book.pdf
  kafka-maze --word HELLO --algorithm wilson --outline --output hello.png
  kafka-maze --layout hex --min-score 600 --max-score 700 --output daily.json
  kafka-maze --read maze.png --solution
  kafka-maze --window=-500,1000000000 --width 80 --format blocks`;

async function produce(flags: Flags, format: Format) {
  if (format === 'pdf') return { data: await makeBook(flags), seed: flags.seed };
  const { maze, seed } = buildMaze(mazeMaker(flags), flags.seed, flags);
  if (format === 'difficulty' || (flags.solution && flags.read !== undefined)) checkSolvable(maze);
  return { data: await renderMaze(maze, format, flags), seed };
}

/** The library names what it refuses, in its own words: some of them are flags here. */
function asUsageError(error: unknown): never {
  if (!(error instanceof RangeError)) throw error;
  const message = error.message
    .replace('connectMask', '--mask-parts join or --mask-parts largest')
    .replace(/^puzzles\[\d+\]\.maze: /, '')
    .replace('give a font', 'give a --font')
    .replace(/^placement\./, '--ends: the ')
    .replace(/^make must.*/, 'no way leads from the start to the exit with any of the seeds')
    .replace(/^(wall|start|exit)(?= must be characters)/, '--$1-char')
    .replace(/^tileSize/, 'cellSize')
    .replace(
      /^(\w+Size|\w+Score|\w+Color|paper|margin|gutter|font(?= must))/,
      (name) => `--${kebabCase(name)}`,
    );
  throw new UsageError(message);
}

const command = createCommand('kafka-maze', 'Make, solve and print mazes, dungeons and caves.');

async function run(given: Flags): Promise<void> {
  const flags = given.read === undefined ? given : { ...given, saved: readMaze(given.read, given) };
  const format = checkFlags(flags);
  const { output = '-' } = flags;
  checkNotAnInput(output, [flags.mask, flags.read, flags.font]);
  if ((format === 'png' || format === 'pdf') && isStandardOutput(output) && process.stdout.isTTY) {
    throw new UsageError(`--format ${format} is not for a terminal: give --output`);
  }
  const { data, seed } = await produce(flags, format);
  writeFileAtomic(output, data);
  const isRandom = command.getOptionValueSource('seed') === 'default' && flags.read === undefined;
  if (seed !== flags.seed || isRandom) process.stderr.write(`seed ${safeText(seed)}\n`);
}

addOptions(command)
  .addHelpText('after', EXAMPLES)
  .action((given: Flags) => run(given).catch(asUsageError));

// Commander would keep the last value, and drop the others.
for (const option of command.options.filter(({ required }) => required)) {
  let count = 0;
  command.on(`option:${option.name()}`, () => {
    if (++count > 1) throw new UsageError(`${option.long} is given twice, and takes one value`);
  });
}

await runProgram(command);
