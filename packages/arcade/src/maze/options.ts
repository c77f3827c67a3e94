import { integerOption, numberOption } from '@private/shell';
import { END_PLACEMENTS, MazeLimits, type Point } from '@retro/kafka-maze';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { USUAL_PUZZLES } from './book.ts';
import { ALGORITHMS, USUAL_LAYOUT } from './build.ts';
import { type Flags, FORMATS, GENERATORS, LAYOUTS } from './flags.ts';

const MAX_HARDEST = 10_000;
const MAX_PUZZLES = 500;

// Where the library has a narrower range, it refuses the rest by name.
const count = integerOption(1, MazeLimits.MaxSide);
const chance = numberOption(0, 1);

function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices);
}

function parseLength(text: string): string | number {
  return text.endsWith('mm') ? text : numberOption(0, 100)(text.replace(/in$/, ''));
}

function score(flags: string, description: string): Option {
  return new Option(flags, description).argParser(integerOption(0)).conflicts('hardest');
}

function parsePoint(text: string): Point {
  const parts = text.split(',');
  if (parts.length !== 2) throw new InvalidArgumentError('It must be two integers, such as 0,-40.');
  const [x, y] = parts.map((part) => integerOption()(part.trim()));
  return { x, y };
}

function parseEnds(text: string): Flags['ends'] {
  const name = END_PLACEMENTS.find((known) => known === text.replace(/center$/, 'centre'));
  if (name) return name;
  const points = text.split(':');
  if (/^\d+:\d+$/.test(text)) return { start: Number(points[0]), exit: Number(points[1]) };
  if (points.length === 2) return { start: parsePoint(points[0]), exit: parsePoint(points[1]) };
  throw new InvalidArgumentError(
    `It must be ${END_PLACEMENTS.join(', ')}, two cells such as 1,0:37,22, or two rooms such as 0:57.`,
  );
}

export function addOptions(command: Command): Command {
  const { columns, rows, rings } = USUAL_LAYOUT;
  return command
    .optionsGroup('The maze:')
    .option('-W, --width <cells>', 'columns, border included (default: 39)', count)
    .option('-H, --height <cells>', 'rows, border included (default: 23)', count)
    .addOption(
      choice(
        '-a, --algorithm <name>',
        'how to build it; three-rules unless given',
        Object.keys(ALGORITHMS),
      ),
    )
    .option('--wall-chance <chance>', 'for three-rules, of closing a door (default: 0.3)', chance)
    .option('--pockets', 'join only the start and the exit, and leave other rooms sealed')
    .option('--no-solvable', 'open no wall to join anything')
    .option('--braid <chance>', 'of opening each dead end (default: 0)', chance)
    .option('--wrap', 'join left to right, as a cylinder (default width: 40)')
    .option('--connect', 'open walls until no part is sealed off')
    .option('--ends <where>', `${END_PLACEMENTS.join(', ')}, X,Y:X,Y or ROOM:ROOM`, parseEnds)
    .option(
      '--hardest <count>',
      'try that many seeds, up to 10,000, and keep the hardest maze',
      integerOption(1, MAX_HARDEST),
    )
    .addOption(score('--min-score <score>', 'try seeds until the difficulty is at least this'))
    .addOption(score('--max-score <score>', 'try seeds until the difficulty is at most this'))
    .option('--window <x,y>', 'the part of the endless maze with that top left corner', parsePoint)
    .option('-r, --read <file>', 'take the maze from text, JSON or a PNG; - is the standard input')
    .option('--wall-char <characters>', 'the walls of a text that is read; all else is floor')
    .option('--start-char <characters>', 'its start (default: S, P or A)')
    .option('--exit-char <characters>', 'its exit (default: E, G or B)')
    .optionsGroup('Its shape:')
    .option('--mask <file>', 'a PNG figure to fill, or a text picture in which each # stays a wall')
    .addOption(choice('--mask-parts <cure>', 'for a mask in several parts', ['join', 'largest']))
    .option('--invert', 'swap the two sides of a mask; with --read, the walls are light')
    .addOption(
      new Option('--word <text>', 'fill the letters of a word').conflicts([
        'mask',
        'width',
        'wrap',
      ]),
    )
    .optionsGroup('Levels:')
    .addOption(choice('-g, --generator <kind>', 'maze unless given', GENERATORS))
    .option('--min-room-size <cells>', 'in a dungeon; odd (default: 3)', count)
    .option('--max-room-size <cells>', 'in a dungeon; odd (default: 9)', count)
    .option('--room-share <share>', 'of a dungeon, to fill with rooms (default: 0.45)', chance)
    .option('--extra-doors <chance>', 'of a door that makes a loop (default: 0.03)', chance)
    .option('--dead-ends <chance>', 'of keeping each, in a dungeon (default: 0.1)', chance)
    .option(
      '--smoothing <rounds>',
      'of a cave, which takes --wall-chance too (default: 4)',
      integerOption(0, 20),
    )
    .optionsGroup('Other grids:')
    .addOption(
      choice(
        '-l, --layout <grid>',
        `--width and --height then count rooms (default: ${columns} × ${rows})`,
        LAYOUTS,
      ),
    )
    .option('--rings <count>', `of a polar layout (default: ${rings})`, count)
    .option('--floors <count>', 'joined by stairs (default: 1)', count)
    .option('--weave <chance>', 'of a crossing, in a square layout (default: 0)', chance)
    .optionsGroup('The output:')
    .addOption(
      choice('-f, --format <format>', "unless given, by the file's ending, or ascii", FORMATS),
    )
    .option('--solution', 'draw a shortest path')
    .option('-o, --output <file>', 'write a file instead of printing')
    .option('--autotile', 'for tiled, give each wall the tile that fits its neighbours')
    .optionsGroup('For SVG, PNG and PDF:')
    .addOption(choice('--style <style>', 'thin or full walls', ['lines', 'blocks']))
    .option(
      '--cell-size <pixels>',
      'the size of a cell (default: 12), or of a tile (16)',
      numberOption(0.01, 1000),
    )
    .option('--wall-thickness <cells>', 'of thin walls (default: 0.5)', numberOption(0.02, 1.5))
    .option('--outline', 'leave blank what a mask filled, with a gap at each end')
    .option('--color-by-distance', 'colour the floor by the steps from the start')
    .option('--title <text>', "the picture's name, or the book's")
    .option('--wall-color <color>', 'a name of CSS, #hex, rgb() or hsl()')
    .option('--background-color <color>', '"none" is transparent')
    .option('--solution-color <color>', 'of the path')
    .option('--start-color <color>', 'of the disc on the start')
    .option('--exit-color <color>', 'of the diamond on the exit')
    .optionsGroup('For PDF:')
    .option(
      '--puzzles <count>',
      `from easy to hard, then their solutions (default: ${USUAL_PUZZLES})`,
      integerOption(1, MAX_PUZZLES),
    )
    .option('--mix', 'squares, rings, hexagons, weaves and triangles by turns')
    .option('--no-captions', 'leave out the command that makes each maze again')
    .option('--paper <size>', 'a4 (the default), a5, letter, inches as 6x9, or 170x240mm')
    .option('--margin <length>', 'in inches, or as 12mm (default: 0.5)', parseLength)
    .option('--gutter <length>', 'added to the margin at the binding (default: 0.25)', parseLength)
    .option('--font <file>', 'TrueType or OpenType, beyond Latin, Greek, Cyrillic and Hebrew');
}
