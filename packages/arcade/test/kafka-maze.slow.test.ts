import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeBlocks, scratchFolder } from '@private/testing';
import * as library from '@retro/kafka-maze';
import { carveLayout, hexLayout, layoutToSvg } from '@retro/kafka-maze/layouts';
import { expect, test } from 'vitest';
import { ALGORITHMS } from '../src/maze/build.ts';
import { readShape } from '../src/maze/mask.ts';
import { bin } from './terminal.ts';

const { generateMaze, mazeToJson, mazeToSvg, mazeToText, endlessWindow, wilson } = library;
const MASK = '#########\n#.......#\n#.......#\n#..###..#\n#.......#\n#.......#\n#########\n';

function run(line, cwd = scratchFolder()) {
  return spawnSync(process.execPath, [bin('kafka-maze'), ...line.split(' ').filter(Boolean)], {
    cwd,
    encoding: 'utf8',
  });
}

function maskFile(content) {
  const path = join(scratchFolder(), 'mask.txt');
  writeFileSync(path, content);
  return path;
}

const readMask = (path) => readShape({ mask: path });
const maze = (options = {}) => generateMaze({ seed: 1, ...options });

test.each([
  ['', mazeToText(maze())],
  [
    '-f blocks --solution -W 10 -H 11',
    mazeToText(maze({ width: 10, height: 11 }), { style: 'blocks', solution: true }),
  ],
  [
    '-f json -a wilson --braid .5 --wrap',
    mazeToJson(maze({ algorithm: wilson, braid: 0.5, wrap: true, width: 40 })),
  ],
  [
    '-f ascii --wall-chance 0.9 --no-solvable',
    mazeToText(maze({ wallChance: 0.9, solvable: false })),
  ],
  ['-f svg --wall-color var(--ink)', mazeToSvg(maze(), { wallColor: 'var(--ink)' })],
  ['-f svg --wall-color currentColor', mazeToSvg(maze(), { wallColor: 'currentColor' })],
  [
    '-f svg --title <b> --wall-color red --style blocks',
    mazeToSvg(maze(), { title: '<b>', wallColor: 'red', style: 'blocks' }),
  ],
  ['--window -500,1000000000', mazeToText(endlessWindow({ seed: 1, x: -500, y: 1e9 }))],
  [
    '--window 5,5 -a prim',
    mazeToText(library.endlessWindow({ seed: 1, x: 5, y: 5, algorithm: library.prim })),
  ],
  ['-g dungeon --dead-ends 0', mazeToText(library.generateDungeon({ seed: 1, deadEnds: 0 }))],
  [
    '-g cave --wall-chance .5 -f tiled',
    JSON.stringify(library.mazeToTiled(library.generateCave({ seed: 1, wallChance: 0.5 }))),
  ],
  [
    '--connect --ends 1,0:3,3',
    mazeToText(
      library.placeEnds(library.connectRegions(maze()), {
        start: { x: 1, y: 0 },
        exit: { x: 3, y: 3 },
      }),
    ),
  ],
  [
    '-l hex -W 5 -H 4 -a wilson --ends longest',
    layoutToSvg(
      carveLayout(hexLayout({ columns: 5, rows: 4 }), {
        seed: 1,
        algorithm: wilson,
        ends: 'longest',
      }),
    ),
  ],
  ['-f stats', JSON.stringify(library.mazeStats(maze()), undefined, 2)],
])('kafka-maze %s prints what the library makes', (flags, expected) => {
  expect(run(`--seed 1 ${flags}`)).toMatchObject({
    status: 0,
    stdout: `${expected}\n`,
    stderr: '',
  });
});

test('each name is that of its algorithm', () => {
  expect(Object.keys(ALGORITHMS)).toHaveLength(Object.keys(library.MAZE_ALGORITHMS).length);
  for (const [name, algorithm] of Object.entries(ALGORITHMS)) {
    expect(algorithm.name).toBe(name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
  }
});

test('--hardest keeps the highest score, and names its seed', () => {
  const { seed, difficulty } = library.hardestMaze(9, (n) =>
    maze({ seed: `1-${n + 1}`, algorithm: wilson }),
  );
  const { stdout, stderr } = run('--seed 1 -a wilson --hardest 9 -f difficulty');
  expect([JSON.parse(stdout), stderr]).toEqual([difficulty, `seed 1-${seed + 1}\n`]);
});

test('a band of scores is met on any grid, by a seed that makes the maze again', () => {
  for (const flags of ['-a wilson', '-l hex -W 12 -H 12']) {
    const { stdout, stderr } = run(
      `${flags} --seed 1 --min-score 400 --max-score 450 -f difficulty`,
    );
    expect(Math.abs(JSON.parse(stdout).score - 425)).toBeLessThanOrEqual(25);
    expect(run(`${flags} --${stderr.trim()} -f difficulty`).stdout).toBe(stdout);
  }
});

test('a random seed is shown on a pipe too', () => {
  const { stdout, stderr } = run('');
  expect(run(`--${stderr.trim()}`).stdout).toBe(stdout);
});

test('--hardest passes over the mazes that cannot be solved', () => {
  const make = (n) => maze({ seed: `1-${n + 1}`, solvable: false });
  expect(Array.from({ length: 20 }, (_, n) => library.solveMaze(make(n)))).toContain(undefined);
  const { seed } = library.hardestMaze(20, make);
  expect(run('--seed 1 --no-solvable --hardest 20').stderr).toBe(`seed 1-${seed + 1}\n`);
  expect(run('--no-solvable --wall-chance 1 --hardest 2').stderr).toContain('no way leads');
});

test('a size that the library refuses is named as its flag', () => {
  expect(run('-g dungeon --min-room-size 4').stderr).toContain('--min-room-size must be odd');
});

test("a file's ending chooses its format", () => {
  const folder = scratchFolder();
  expect(run('--seed 1 -o dédale.SVG', folder)).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(join(folder, 'dédale.SVG'), 'utf8')).toBe(`${mazeToSvg(maze())}\n`);
});

test('a mask gives the size, and its walls stay', () => {
  const mask = [...MASK.replaceAll('\n', '')].map((mark) => mark === '#');
  expect(run(`--seed 1 --mask ${maskFile(MASK)}`).stdout).toBe(
    `${mazeToText(maze({ width: 9, height: 7, mask }))}\n`,
  );
});

test.each([
  `\ufeff${MASK.replaceAll('\n', '\r\n')}`,
  `\n${MASK.replaceAll('.', ' ').replaceAll('\n', '  \n')}\n\n`,
  Buffer.from(`\ufeff${MASK.trim()}`, 'utf16le'),
])('a mask reads the same however it was saved (%#)', (content) => {
  const { width, height, mask: isWall } = readMask(maskFile(content));
  expect([width, height, isWall(3, 3), isWall(2, 3), isWall(0, 0)]).toEqual([
    9,
    7,
    true,
    false,
    true,
  ]);
});

test('the maze is never written over its mask', () => {
  const path = maskFile(MASK);
  expect(run(`--mask ${path} -o ${path}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is an input of this command'),
  });
  expect(readFileSync(path, 'utf8')).toBe(MASK);
});

test('a bad mask is refused, with the place', () => {
  expect(() => readMask(maskFile('\x89PNG\r\n\x1a\n\0'))).toThrow('it is not text');
  expect(() => readMask(maskFile('###\n#x#'))).toThrow(/mask.txt:2:2: .* got "x"/);
  expect(() => readMask(maskFile('\n'))).toThrow('is empty');
  expect(() => readMask(maskFile('#'.repeat(9000)))).toThrow('is 9000 × 1');
});

test.each([
  ['--width 4', 2, 'width must be an integer from 5'],
  ['--width 1e9', 2, 'It must be an integer from 1 to 8192'],
  ['--wrap --width 11', 2, 'width must be even to wrap'],
  ['-a maze', 2, 'Allowed choices are three-rules, backtracker'],
  ['-a prim --wall-chance 0.5', 2, '--wall-chance is for three-rules'],
  ['--window 0,0 --braid 1', 2, 'cannot be used with'],
  ['--window 0,0 -f difficulty', 2, 'needs a start and an exit'],
  ['--cell-size 3', 2, '--cell-size needs --format svg'],
  ['--solution -f json', 2, '--solution cannot be drawn'],
  ['--dead-ends 0', 2, '--dead-ends needs --generator dungeon'],
  ['-g cave -a prim', 2, '--algorithm cannot be used with --generator cave'],
  ['-l hex -f blocks', 2, 'a layout needs --format svg'],
  ['-l hex --ends 1,1:2,2', 2, 'two rooms such as 0:57'],
  ['--ends 1:2', 2, 'two cells such as'],
  ['--word A --word B', 2, '--word is given twice'],
  ['-o m.jpg', 2, 'cannot write a maze as .jpg'],
  ['-f svg -o m.png', 2, 'cannot write svg as .png'],
  ['-o m.docx', 2, 'or give --format'],
  ['--min-score 9 --max-score 8', 2, '--min-score must be'],
  ['-W 5 -H 5 --min-score 900', 1, 'none of 1000 seeds'],
  ['-l hex -a eller', 2, 'eller'],
  ['--ends 0,0:1,1', 2, '--ends: the start must be open'],
  ['-f pdf --title 迷路', 2, 'font has no "迷"'],
  ['-f pdf -W 503', 2, 'a page holds at most 501'],
  ['-f png --cell-size 900', 2, '--cell-size must be an integer from 1 to 273'],
  ['--mask nowhere', 1, 'cannot read nowhere: no such file or folder'],
  ['-o no/where', 1, 'cannot write no/where: no such file or folder'],
])('kafka-maze %s is refused', (flags, status, message) => {
  const result = run(flags);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr.trim().split('\n')).toHaveLength(1);
});

test("the README's example prints what it shows", () => {
  const [, flags, shown] = codeBlocks('packages/arcade/README.md', 'console')[0].match(
    /^\$ kafka-maze (.*)\n([\s\S]*)/,
  );
  expect(run(flags).stdout).toBe(shown);
});
