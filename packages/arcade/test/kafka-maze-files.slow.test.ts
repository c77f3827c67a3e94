import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { codeBlocks, findTool, scratchFolder } from '@private/testing';
import {
  generateMaze,
  mazeFromJson,
  mazeFromPixels,
  mazeStats,
  mazeToJson,
  mazeToPixels,
  mazeToText,
  placeEnds,
  wilson,
} from '@retro/kafka-maze';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { bin } from './terminal.ts';

const pdftotext = findTool('pdftotext', 'poppler-utils');
const rsvg = findTool('rsvg-convert', 'librsvg2-bin');

const maze = placeEnds(generateMaze({ seed: 1, algorithm: wilson }), 'top-bottom');
const MAZE = '--seed 1 -a wilson --ends top-bottom';

function inFolder() {
  const cwd = scratchFolder();
  const tryRun = (line, input?) =>
    spawnSync(process.execPath, [bin('kafka-maze'), ...line.split(' ')], {
      cwd,
      input,
      encoding: 'utf8',
    });
  return {
    cwd,
    tryRun,
    run(line, input?) {
      const { status, stdout, stderr } = tryRun(line, input);
      expect(status, stderr).toBe(0);
      return stdout;
    },
    read: (name) => readFileSync(join(cwd, name)),
    write: (name, data) => writeFileSync(join(cwd, name), data),
  };
}

test("the manual's commands run", () => {
  const { cwd, run } = inFolder();
  for (const line of codeBlocks('docs/mazes/command.md', 'sh')[0].trim().split('\n'))
    run(line.replace('kafka-maze ', ''));
  expect(readdirSync(cwd).sort()).toEqual([
    'book.pdf',
    'daily.json',
    'hello.svg',
    'level.tmj',
    'maze-tiles-16.png',
    'maze.png',
  ]);
});

test.each([
  '-o m.txt -f blocks',
  '-o m.json',
  '-o m.png --solution',
  '-o m.png --wall-thickness 1.3',
  '-o m.png --style lines --solution --color-by-distance',
  '-o m.png --wall-thickness 0.2 --cell-size 7.3 --wall-color black --start-color none --exit-color none',
])('what %s writes is read back', (flags) => {
  const { run } = inFolder();
  run(`${MAZE} ${flags}`);
  expect(run(`--read ${flags.split(' ')[1]} -f json`)).toBe(`${mazeToJson(maze)}\n`);
});

test('a drawing with no ends is written in every format that needs none', () => {
  const { run, tryRun } = inFolder();
  const drawing = '#####\n#   #\n### #\n#   #\n#####\n';
  for (const format of ['blocks', 'svg', 'png', 'tiled', 'stats']) {
    expect(run(`--read - -f ${format}`, drawing)).not.toBe('');
  }
  expect(run('--read -', run('--read - -f json', drawing))).toBe(drawing);
  for (const format of ['pdf', 'difficulty']) {
    expect(tryRun(`--read - -f ${format}`, drawing).stderr).toContain('no start: give --ends');
  }
});

test('a layout is saved, read, graded and given new ends', () => {
  const { run, tryRun } = inFolder();
  const rings = '--seed 1 -l polar --rings 5';
  run(`${rings} -o rings.json`);
  for (const flags of [
    '--solution',
    '-f difficulty',
    '--ends longest -f json',
    '--ends 0:9 -f stats',
  ]) {
    expect(run(`--read rings.json ${flags}`)).toBe(run(`${rings} ${flags}`));
  }
  expect(tryRun('--read rings.json --connect').stderr).toContain('with a saved layout');
});

test('a dungeon is read back with its rooms', () => {
  const { run } = inFolder();
  run('--seed 1 -g dungeon -o d.json');
  expect(run('--read d.json -f tiled')).toBe(run('--seed 1 -g dungeon -f tiled'));
});

test('a text with no ends asks for them, and may have characters of its own', () => {
  const { run, tryRun } = inFolder();
  const text = '~~~~~\n~@,>~\n~~~~~';
  expect(tryRun('--read -', text).stderr).toContain('give --wall-char');
  expect(run('--read - --wall-char ~', text)).toBe('#####\n#   #\n#####\n');
  expect(tryRun('--read - --wall-char ~ --solution', text).stderr).toContain(
    'no start: give --ends',
  );
  expect(run('--read - --wall-char ~ --start-char @ --exit-char > --solution', text)).toContain(
    '#S.E#',
  );
});

test('a PNG with a trailing byte is read', () => {
  const { run, read, write } = inFolder();
  run(`${MAZE} -o m.png`);
  write('m.png', Buffer.concat([read('m.png'), Buffer.from('\n')]));
  expect(run('--read m.png')).toBe(`${mazeToText(maze)}\n`);
});

test('the standard input is solved, in UTF-16 too', () => {
  const text = Buffer.from(`\ufeff${mazeToText(maze)}`, 'utf16le');
  expect(inFolder().run('--read - --solution', text)).toBe(
    `${mazeToText(maze, { solution: true })}\n`,
  );
});

test('a word that was printed as an outline is solved from inside', () => {
  const { run } = inFolder();
  const word = '--seed 1 --word HI -a wilson --ends corners';
  run(`${word} --outline --start-color none --exit-color none -o hi.png`);
  const steps = (flags) => JSON.parse(run(`${flags} -f stats`)).solutionLength;
  expect(steps('--read hi.png')).toBe(steps(word));
});

test('a mask in parts names its cure, and a picture is a mask', () => {
  const { run, tryRun, write } = inFolder();
  write('two.txt', '#########\n#...#...#\n#...#...#\n#...#...#\n#########');
  expect(tryRun('--mask two.txt').stderr).toContain('--mask-parts join');
  const stats = (flags) => mazeStats(mazeFromJson(run(`${flags} -a prim -f json`)).maze);
  expect(stats('--mask two.txt --mask-parts join')).toMatchObject({ regions: 1, openCells: 15 });
  expect(stats('--mask two.txt --mask-parts largest')).toMatchObject({ regions: 1, openCells: 7 });
  write(
    'l.png',
    PNG.sync.write(
      Object.assign(new PNG(), mazeToPixels({ width: 2, height: 2, cells: [1, 0, 1, 1] })),
    ),
  );
  expect(stats('--mask l.png -W 9')).toMatchObject({ regions: 1, openCells: 23 });
});

test('a tileset that is there is kept', () => {
  const { run, read, write } = inFolder();
  write('maze-tiles-8.png', 'mine');
  run('-g cave --cell-size 8 -o cave.tmj');
  expect(JSON.parse(read('cave.tmj')).tilesets[0].image).toBe('maze-tiles-8.png');
  expect(`${read('maze-tiles-8.png')}`).toBe('mine');
});

test.skipIf(!pdftotext)('a book goes from easy to hard, then gives the solutions', () => {
  const { cwd, run, read } = inFolder();
  run('--seed 1 --puzzles 5 --title (Zoé\\)<€> -o book.pdf');
  const pages = execFileSync(pdftotext, ['book.pdf', '-'], { cwd, encoding: 'utf8' })
    .split('\f')
    .slice(0, -1);
  expect(pages.map((page) => page.match(/(Maze|Solution) \d/g).length)).toEqual([
    1, 1, 1, 1, 1, 4, 1,
  ]);
  expect(pages[0]).toMatch(/Maze 1: easy.*\(Zoé\\\)<€>/s);
  expect(pages[4]).toContain('Maze 5: hard');

  // The caption gives the maze that is on the page.
  execFileSync('pdftoppm', ['-png', '-r', '100', '-f', '2', '-l', '2', 'book.pdf', 'page'], {
    cwd,
  });
  const expected = mazeFromJson(run(`${pages[1].match(/kafka-maze (.*)/)[1]} -f json`)).maze;
  const { width, height, cells } = mazeFromPixels(PNG.sync.read(read('page-2.png'))).maze;
  const inside = (all) =>
    all.filter((_, at) => at > width && at < width * (height - 1) && (at + 1) % width > 1);
  expect([width, height, inside(cells)]).toEqual([
    expected.width,
    expected.height,
    inside(expected.cells),
  ]);
});

test
  .skipIf(!pdftotext)
  .each([
    '--layout polar --puzzles 5 --hardest 2',
    '--mix --puzzles 5 --braid 0.2 --paper 6x9 --margin 12mm --gutter 0',
    '--word HI --layout triangle --puzzles 2',
    '--window=-5,7 --ends 2,2:10,10 -W 21 -H 21',
  ])('with %s, difficulty rises and each caption makes its maze again', (flags) => {
  const { cwd, run } = inFolder();
  run(`--seed 1 ${flags} -o book.pdf`);
  const text = execFileSync(pdftotext, ['-raw', 'book.pdf', '-'], { cwd, encoding: 'utf8' });
  const puzzles = [...text.matchAll(/kafka-maze (.*?--seed\s\S+)\sDifficulty (\d+)/gs)];
  const scores = puzzles.map(([, , score]) => Number(score));
  expect(scores).toHaveLength(Number(flags.match(/puzzles (\d)/)?.[1] ?? 1));
  expect(scores).toEqual([...scores].sort((a, b) => a - b));
  for (const [, line, score] of puzzles)
    expect(JSON.parse(run(`${line.replaceAll('\n', ' ')} -f difficulty`)).score).toBe(
      Number(score),
    );
});

test.each([
  ['Red', '255,0,0'],
  ['hsl(120,100%,25%)', '0,128,0'],
  ['rebeccapurple', '102,51,153'],
])('walls of %s are in the PNG', (color, rgb) => {
  const { run, read } = inFolder();
  run(`--seed 1 --style blocks --wall-color ${color} -o m.png`);
  expect(PNG.sync.read(read('m.png')).data.subarray(0, 3).join()).toBe(rgb);
});

test.each([
  ['--wall-color nvy -o m.png', '--wall-color must be'],
  ['--wall-color nvy -o m.svg', '--wall-color must be'],
  ['--wall-color nvy -o m.pdf', '--wall-color must be'],
  ['--title 迷路 -o m.pdf', 'give a --font'],
  ['--paper b7 -o m.pdf', '--paper must be'],
])('%s is refused, and writes nothing', (flags, message) => {
  const { cwd, tryRun } = inFolder();
  expect(tryRun(flags).stderr).toContain(message);
  expect(readdirSync(cwd)).toEqual([]);
});

test.skipIf(!rsvg)('librsvg opens the SVG of 3001 × 3001', () => {
  const { cwd, run, read, write } = inFolder();
  run('--seed 1 -W 3001 -H 3001 -o big.svg');
  expect(read('big.svg').length).toBeGreaterThan(10e6);
  // One corner is drawn, since the whole takes long. All of the file is parsed.
  write(
    'corner.svg',
    `${read('big.svg')}`.replace(
      /width="36012" height="36012" viewBox="[^"]*"/,
      'width="9" height="9" viewBox="0 0 9 9"',
    ),
  );
  expect(PNG.sync.read(execFileSync(rsvg, ['corner.svg'], { cwd })).width).toBe(9);
});

/** A whole PNG whose header claims 65,536 pixels a side. */
function hugePng() {
  const png = PNG.sync.write(new PNG({ width: 1, height: 1 }));
  for (const side of [16, 20]) png.writeUInt32BE(65536, side);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png.toString('latin1');
}

test.each([
  ['sealed.txt', '#S#E#', 'no way leads from the start to the exit'],
  ['typo.txt', '###\n#?#', 'cannot read typo.txt: line 2, column 2'],
  ['photo.jpg', '\xff\xd8\xff\xe0\0\x10JFIF', 'neither text nor a PNG'],
  ['cut.png', '\x89PNG\r\n\x1a\n\0\0', 'the file is cut after 10 bytes'],
  ['huge.png', hugePng(), 'it is 65536 × 65536'],
])('%s is refused', (name, content, message) => {
  const { tryRun, write } = inFolder();
  write(name, Buffer.from(content, 'latin1'));
  expect(tryRun(`--read ${name} --solution`)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
