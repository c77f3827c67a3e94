import {
  endlessWindow,
  generateMaze,
  mazeFromText,
  mazeToText,
  solveMaze,
} from '@retro/kafka-maze';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawn, shapes } from './helpers.ts';

const STYLES = ['ascii', 'blocks'] as const;

test('both styles draw walls, ends and the solution', () => {
  const maze = drawn('#####', '#S# E', '#   #', '#####');
  expect(mazeToText(maze, { solution: true })).toBe('#####\n#S#.E\n#...#\n#####');
  expect(mazeToText(maze, { solution: [{ x: 1, y: 2 }] })).toBe('#####\n#S# E\n#.  #\n#####');
  expect(mazeToText(maze, { style: 'blocks', solution: true }).split('\n')).toEqual([
    '██████████',
    '██S ██··E ',
    '██······██',
    '██████████',
  ]);
});

test('any generated maze is read back whole', () => {
  fc.assert(
    fc.property(shapes(30), fc.constantFrom(...STYLES), fc.boolean(), (shape, style, solution) => {
      const maze = generateMaze(shape);
      const seamIsOpen = maze.cells.some((wall, cell) => !wall && cell % maze.width === 0);
      expect(mazeFromText(mazeToText(maze, { style, solution }))).toEqual({
        ok: true,
        maze: { ...maze, wrap: seamIsOpen || undefined },
      });
    }),
  );
});

describe.each(STYLES)('%s text as people save it', (style) => {
  const eachLine = (change: (line: string) => string) => (text: string) =>
    text.split('\n').map(change).join('\n');

  test.each<[string, (text: string) => string]>([
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['CRLF', (text) => `${text.replaceAll('\n', '\r\n')}\r\n`],
    ['CRLF converted twice', (text) => text.replaceAll('\n', '\r\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['blank lines round it', (text) => `\n \r\n${text}\n\n\t\n`],
    ['trailing blanks trimmed', eachLine((line) => line.trimEnd())],
    ['trailing blanks added', eachLine((line) => `${line}  \t `)],
    ['indentation', eachLine((line) => `   ${line}`)],
    ['a mark and a tab', (text) => `\ufeff${eachLine((line) => `\t${line}`)(text)}`],
    ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['small letters', (text) => text.toLowerCase()],
  ])('with %s', (_, save) => {
    for (const maze of [generateMaze(), generateMaze({ width: 40, wrap: true })]) {
      expect(mazeFromText(save(mazeToText(maze, { style })))).toEqual({ ok: true, maze });
    }
  });
});

test('without letters, two gaps are the ends', () => {
  const maze = drawn('#####', '    #', '#   #', '#    ', '#####');
  expect(maze).toMatchObject({ start: { x: 0, y: 1 }, exit: { x: 4, y: 3 } });
  expect(solveMaze(maze)).toHaveLength(7);
  const view = endlessWindow({ x: -3, y: 7 });
  expect(drawn(mazeToText(view))).toMatchObject(view);
});

test.each([
  ['', 'wrong-format', 'empty'],
  [' \r\n', 'wrong-format', 'empty'],
  ['#\0#\0#\0', 'wrong-format', 'UTF-16'],
  ['\n\n  ###\n  #x#', 'damaged', 'line 4, column 4: "x" is none of'],
  ['###\n#\t#', 'damaged', 'line 2, column 2: "\\t"'],
  ['###\n\n# #', 'damaged', 'line 2, column 1: a blank line'],
  ['#S#\n#S#', 'damaged', 'line 2, column 2: a second "S"'],
  ['# <', 'damaged', 'line 1, column 3'],
  ['██████\n██ ██', 'damaged', 'line 2, column 4: half a wall'],
  ['###', 'damaged', 'no open cell'],
])('%j is refused as %s', (text, reason, message) => {
  expect(mazeFromText(text)).toEqual({
    ok: false,
    reason,
    message: expect.stringContaining(message),
  });
});

test('a drawing past the limit is refused', () => {
  expect(mazeFromText('#'.repeat(8193))).toMatchObject({ reason: 'too-large' });
  expect(mazeFromText('#\n'.repeat(1e6))).toMatchObject({ reason: 'too-large' });
});

test('any text gives a usable maze or a reason', () => {
  const unit = fc.constantFrom(...'###   \n\n\r\t█.<SEx\ufeff');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const result = mazeFromText(text);
      expect(result.ok ? mazeToText(result.maze) : result.message).not.toBe('');
    }),
    { numRuns: 2000 },
  );
});

test('bad arguments are refused by name', () => {
  const maze = generateMaze();
  expect(() => mazeFromText(new Uint8Array() as never)).toThrow('text must be a string');
  expect(() => mazeToText(maze, { style: 'fancy' as never })).toThrow('style must be one of');
  expect(() => mazeToText(maze, { solution: 1 as never })).toThrow('solution must be');
  expect(() => mazeToText(maze, { solution: [{ x: -1, y: 0 }] })).toThrow('solution[].x must be');
  expect(() => mazeToText(endlessWindow(), { solution: true })).toThrow('no start or exit');
});
