import { mazeFromText, mazeStats, mazeToText } from '@retro/kafka-maze';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawn } from './helpers.ts';

const PLAIN = ['# #####', '#   # #', '### # #', '#     #', '##### #'];
const maze = drawn('#S#####', '#   # #', '### # #', '#     #', '#####E#');
const digits = (row, between) => [...row].map((cell) => +(cell === '#')).join(between);
const ROWS = PLAIN.map((row) => [...row].map((cell) => +(cell === '#')));
const MAP = ['type octile', 'height 5', 'width 7', 'map'];

const NOTATIONS = {
  'no letters': PLAIN,
  '% walls': PLAIN.map((row) => row.replaceAll('#', '%')),
  'X walls': PLAIN.map((row) => row.replaceAll('#', 'X')),
  '* walls': PLAIN.map((row) => row.replaceAll('#', '*')),
  '* and + as a path': ['#*#####', '#***# #', '###+# #', '#  +++#', '#####+#'],
  '+--+': ['+  +--+--+', '|     |  |', '+--+  +  +', '|        |', '+--+--+  +'],
  '+-+ and a path': ['+++-+-+', '|+++| |', '+-+*+ +', '|  ***|', '+-+-+*+'],
  'missing posts': [
    '+   +-------+',
    '|       |   |',
    '+---+   |   |',
    '|           |',
    '+-------+   +',
  ],
  'tall rooms': [
    '+  +--+--+',
    '|     |  |',
    '|     |  |',
    '+--+  +  +',
    '|        |',
    '|        |',
    '+--+--+  +',
  ],
  'o---o': ['o   o---o---o', '|       |   |', 'o---o   o   o', '|           |', 'o---o---o   o'],
  'box lines': ['╷  ╶──┬──┐', '│     │  │', '├──╴  ╵  │', '│        │', '└─────╴  ╵'],
  digits: PLAIN.map((row) => digits(row, '')),
  commas: PLAIN.map((row) => digits(row, ',')),
  decimals: PLAIN.map((row) => `${digits(row, '.0,')}.000e+00`),
  spaces: PLAIN.map((row) => digits(row, ' ')),
  'quotes and semicolons': PLAIN.map((row) => `"${digits(row, '";"')}";`),
  'a nested array': ['[', ...PLAIN.map((row) => `  [${digits(row, ', ')}],`), ']'],
  'an array on one line': [JSON.stringify(ROWS)],
  'a number on each line': JSON.stringify(ROWS, undefined, 2).split('\n'),
  "NumPy's floats": PLAIN.map((row) => `[${digits(row, '. ')}.]`),
  'spaced cells': PLAIN.map((row) => [...row].join(' ')),
  'spaced dots': PLAIN.map((row) => [...row.replaceAll(' ', '.')].join(' ')),
  'cells of a spreadsheet': PLAIN.map((row) => [...row.replaceAll(' ', '.')].join(',')),
  'dashes as floor': PLAIN.map((row) => row.replaceAll(' ', '-')),
  'single blocks': PLAIN.map((row) => row.replaceAll('#', '█')),
  'Moving AI': [...MAP, '@.@@@@@', 'T...T.T', 'OOOGWSW', '@.....@', '@@@@@.@'],
};

describe.each(Object.entries(NOTATIONS))('a drawing with %s', (_, lines) => {
  test('is read, however it was saved', () => {
    expect(mazeFromText(lines.join('\n'))).toEqual({ ok: true, maze });
    const saved = `\ufeff\r\n${lines.map((line) => `  ${line} `).join('\r\n')}\r\n\r\n`;
    expect(mazeFromText(saved)).toEqual({ ok: true, maze });
  });

  test('gives a usable maze or a reason after any slip', () => {
    const text = lines.join('\n');
    const slip = fc.constantFrom('', ...' \n#+-|01S');
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(9), slip, (at, cut, glyph) => {
        const result = mazeFromText(text.slice(0, at) + glyph + text.slice(at + cut));
        expect(result.ok ? mazeToText(result.maze) : result.message).not.toBe('');
      }),
    );
  });
});

test("a micromouse's goal is the nearest G", () => {
  const mouse = drawn('o---o---o', '| G   G |', 'o---o   o', '| S     |', 'o---o---o');
  expect(mazeToText(mouse)).toBe('#####\n#  E#\n### #\n#S  #\n#####');
});

const read = (text, options?) => mazeToText(mazeFromText(text, options).maze);

test.each([
  ['a lone dot is the exit of Pac-Man', '%%%%%%%\n%.oG P%\n%%%%%%%', '#E   S#'],
  ['food and ghosts are no exit', '%%%%%%%\n%..G1P%\n%%%%%%%', '#    S#'],
  ['A leads to B', '#####\n#B-A#\n#####', '#E S#'],
  ['one gap is neither end', '#####\n#    \n#####', '#    '],
  ['three gaps are no ends', '## ##\n.    \n#####', '     '],
  ['two gaps are not one exit', '#######\n   S   \n#######', '   S   '],
  ['a floor with no border has no gaps', '0 1 1\n0 1 0\n1 1 0', ' # '],
])('%s', (_, text, middleRow) => {
  expect(read(text).split('\n')[1]).toBe(middleRow);
});

test.each([
  ['~~~~~\n~@,>~\n~~~~~', { wall: '~', start: '@', exit: '>' }],
  ['#####\n#E.S#\n#####', { start: 'E', exit: 'S' }],
  ['#####\n#< X#\n#####', { start: '<', exit: 'X' }],
  ['+---+\n|S?E|\n+---+', { wall: '+-|' }],
  ['0,0,0,0,0\n0,2,1,3,0\n0,0,0,0,0', { wall: '0', start: '2', exit: '3' }],
  ['🌲🌲🌲🌲🌲\n🌲🐭⬜️🧀🌲\n🌲🌲🌲🌲🌲', { wall: '🌲', start: '🐭', exit: '🧀' }],
  ['o--o--o\n|^   ]|\no--o--o', { start: '^', exit: ']' }],
])('%j is read with %j', (text, options) => {
  expect(read(text, options)).toBe('#####\n#S E#\n#####');
});

test('a character cannot be blank, or mean two things', () => {
  expect(() => mazeFromText('#', { wall: '' })).toThrow('wall must be characters');
  expect(() => mazeFromText('#', { wall: '#', exit: '#' })).toThrow('exit must be characters');
});

test.each([
  ['on the top and the left', ['### #', '    #', '#####'], [0, 1], [3, 0]],
  ['on the bottom and the right', ['#####', '#    ', '## ##'], [2, 2], [4, 1]],
  ['both on the left', ['###', '. #', '# #', '# #', '# #', '. #', '###'], [0, 1], [0, 5]],
  ['three cells wide', ['#   #', '#   #', '#   #'], [2, 0], [2, 2]],
  ['one of them by the start', ['## ##', '# S #', '#   #', '# ###'], [2, 1], [1, 3]],
  ['one, and an exit', ['## ##', '#  E#', '#####'], [2, 0], [3, 1]],
])('gaps %s are the ends', (_, lines, start, exit) => {
  const read = drawn(...lines);
  expect([read.start, read.exit].map(({ x, y }) => [x, y])).toEqual([start, exit]);
  expect(mazeStats(read).solutionLength).toBeGreaterThan(0);
});

test.each([
  ['+--+--+\n|   | |\n+--+--+', 'line 2, column 5: "|" is out of line'],
  ['+--+\n|?\n+--+', 'line 2, column 2: "?" is none of'],
  ['1,1,1\n1,0\n1,1,1', 'line 2, column 1: 2 cells, but the first row has 3'],
  ['[1, 1, 1; 0, 0, 0; 1, 1, 1]', 'one list of cells'],
  ['1,,1\n1,,1', 'line 1, column 1: an empty cell'],
  ['1,1,1\n1,2,1', 'line 2, column 3: "2" is none of'],
  ['type octile\nmap\n...', '"height N"'],
  [[...MAP, '.......'].join('\n'), '1 rows, but height is 5'],
  [[...MAP, '...'].join('\n'), 'line 5, column 1: 3 cells, but width is 7'],
])('%j is refused, with the place', (text, message) => {
  expect(mazeFromText(text)).toMatchObject({
    reason: 'damaged',
    message: expect.stringContaining(message),
  });
});

test.each(['1'.repeat(8193), `+${'-+'.repeat(4097)}`, 'type a\nheight 9000\nwidth 1\nmap'])(
  'each notation has the limit (%#)',
  (text) => expect(mazeFromText(text)).toMatchObject({ reason: 'too-large' }),
);
