import { assemble, formatDiagnostics } from '@bw/r42-asm';
import { expect, test } from 'vitest';
import { wordsOf } from './helpers.ts';

const printed = (source, options = {}) => formatDiagnostics(assemble(source, options).diagnostics);

test('an error shows its line, carets, trail and hint', () => {
  const includes = { 'dig.i': '.macro dig\n\tjnz 1, lopo\n.endm\n  dig' };
  expect(printed('loop:\n.include "dig.i"', { file: 'miner.s', includes })).toBe(
    `dig.i:2:9: error: "lopo" is not defined [undefined-symbol]
 2 |         jnz 1, lopo
   |                ^^^^
  in the macro dig, called at dig.i:4:3
  in dig.i, included at miner.s:2:1
  hint: did you mean "loop"?
`,
  );
});

test.each([
  ['move ((1)), (2)', 'load pointer'],
  ['move 1, (SPEED)', '.include "ioram.i"'],
  ['jmp 0', '.include "std.i"'],
  ['mov 1, (2)', '"move"'],
  ['.wrod 1', '".word"'],
  ['.macro turn\n.endm\ntrun', '"turn"'],
  ['.include "ioram.h"', '"ioram.i"'],
  ['move 1, 2', 'write (2)'],
  ['move #1, (2)', 'starts a comment'],
  ['.word fe00h', 'FE00h'],
  ['start', '"start:"'],
  ['loop', '"loop:"'],
  ['.include "std.i"\nloop jmp loop', 'write "loop:"'],
  ['count .word 0\nnop (count)', 'write "count:"'],
  ['NEAR equ 12', '"NEAR = value"'],
  ['.word ‘A’', 'quotes are straight'],
  ['move "A", (1)', "'A'"],
  ['.endiff', '".endif"'],
  ['a:\na:', 'main.s:1'],
  ['.include "ioram.i"\nX: reset', 'ioram.i uses this name'],
  ['X: reset\n.include "ioram.i"', 'main.s:1'],
])('%j has a hint with %s', (source, hint) => {
  expect(assemble(source).diagnostics.map((d) => d.hint)).toEqual([expect.stringContaining(hint)]);
});

test('a warning leaves the program standing', () => {
  expect(assemble('.include "ioram.i"\nmove 0, (alive)')).toMatchObject({
    ok: true,
    diagnostics: [{ severity: 'warning' }],
  });
});

test('an include cycle is named where it closes', () => {
  const includes = { 'a.i': '.include "b.i"', 'b.i': '\n.include "./a.i"' };
  expect(assemble('.include "a.i"', { includes }).diagnostics).toMatchObject([
    { code: 'include-cycle', file: 'b.i', line: 2, trail: [{ file: 'a.i' }, { file: 'main.s' }] },
  ]);
});

test('macros that call each other are stopped', () => {
  expect(assemble('.macro a\nb\n.endm\n.macro b\na\n.endm\na').diagnostics).toMatchObject([
    { code: 'recursive-macro', line: 5 },
  ]);
});

test('a record of includes is searched beside the including file, then by name', () => {
  const includes = {
    'bot/a.i': '.include "../lib/b.i"',
    'a.i': '.word 9',
    'lib/b.i': '.word 1',
    'c.i': '.word 2',
    'std.i': '.word 3',
  };
  const source = '.include "a.i"\n.include "c.i"\n.include "std.i"';
  expect(wordsOf(source, { file: 'bot/main.s', includes })).toEqual([1, 2, 3]);
});

test('a resolver is asked once for each file, and may explain a failure', () => {
  const asked = [];
  const includes = (name, from) => {
    asked.push(`${name} from ${from}`);
    if (name === 'a.i') return { file: '/lib/a.i', source: Buffer.from('.include "std.i"') };
    return name === 'locked.i' ? { problem: 'permission denied' } : undefined;
  };
  const { diagnostics } = assemble('.include "a.i"\n.include "a.i"\n.include "locked.i"', {
    includes,
  });
  expect(asked).toEqual(['a.i from main.s', 'std.i from /lib/a.i', 'locked.i from main.s']);
  expect(diagnostics).toMatchObject([
    { line: 3, message: expect.stringContaining('permission denied') },
  ]);
});

test('nothing in a source or its name can command a terminal', () => {
  const text = printed('\x1b[2J \x9b \u202e\n.include "\x07"', { file: '\x1b]0;x\n.s' });
  expect(text).toContain('unexpected character U+001B');
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});

test('a very long line is shown near its fault only', () => {
  const [, line, carets] = printed(`.word ${'1, '.repeat(5000)}oops${', 1'.repeat(5000)}`).split(
    '\n',
  );
  expect(line.length).toBeLessThan(250);
  expect(carets.indexOf('^^^^')).toBe(line.indexOf('oops'));
});
