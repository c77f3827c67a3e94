import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { assemble, formatDiagnostics, lineAt, link } from '@bw/r42-asm';
import { codeBlocks, repositoryPath } from '@private/testing';
import { expect, test } from 'vitest';
import { objectOf, wordsOf } from './helpers.ts';

const program = (lines) =>
  `.include "ioram.i"\n.include "std.i"\n${lines.replaceAll(' | ', '\n')}\nhere: .word 0\nend:`;

test.each([
  ['jnz (DISTANCE) < 12, here', 'read-in-expression', 'jlt (DISTANCE), 12'],
  ['jz 12 > (DISTANCE), here', 'read-in-expression', 'jlt'],
  ['jnz !(FF01h), here', 'read-in-expression', 'jz'],
  ['move ~(SPEED), (SPEED)', 'read-in-expression', 'add (SPEED), 1'],
  ['move 7, ((here) + 1)', 'read-in-expression', 'drop the parentheses'],
  ['move (80h) + 1, (80h)', 'read-in-expression', 'add (80h), 1'],
  ['move (here + 1) + 1, (here + 1)', 'read-in-expression', 'add'],
  ['.macro inc v | move v + 1, v | .endm | inc (here)', 'read-in-expression', 'add'],
  ['.macro near s | jnz (s) < 9, 0 | .endm | near DISTANCE', 'read-in-expression', 'jlt'],
  ['.if (DISTANCE) | .endif', 'read-in-expression', 'as the program runs'],
  ['.rept 9 | nop (X) + 1 | .endr', 'read-in-expression', 'add'],
  ['#if 0', 'hash-directive', '.if'],
  ['\t#INCLUDE <dig.i>', 'hash-directive', '.include'],
  ['# include "dig.i"', 'hash-directive', '.include'],
  ['#define NEAR 12', 'hash-directive', 'NAME = value'],
  ['#ifdef FAST', 'hash-directive', '.if NAME'],
  ['jmp EACH', 'name-as-number', '0EACh'],
  ['call BEACH', 'name-as-number', '0BEACh'],
  ['call camera', 'jump-into-io', 'CAMERA'],
  ['jz 1, TURNS', 'jump-into-io', 'TURNS'],
  ['jnz 1, (0FE00h)', 'jump-into-io', '((word))'],
  ['add (X), 1, (X)', 'read-only-write', 'define a label'],
  ['V = 80h | move (V) + 1, (V)', 'read-in-expression', 'add (V), 1'],
  ['#elif 1', 'hash-directive', '.elif'],
  ['jz DISTANCE, here', 'address-as-value', '(DISTANCE)'],
  ['jeq TOUCH, MAT_METAL, here', 'address-as-value', '(TOUCH)'],
  ['jlt DISTANCE, (here), here', 'address-as-value', '(DISTANCE)'],
  ['jle (here), X, here', 'address-as-value', '(X)'],
  ['move X, (ARM)', 'address-as-value', '(X)'],
  ['add (here), Y, (ARM)', 'address-as-value', '(Y)'],
  ['and TOOLS, 4, (here)', 'address-as-value', '(TOOLS)'],
  ['movenz MISSILES, 1, (here)', 'address-as-value', '(MISSILES)'],
  ['nop HEALTH', 'address-as-value', '(HEALTH)'],
  ['.if 0 | .elseif 1 | .endif', 'unknown-directive', '.elif'],
  ['.if 0 | .esle | .endif', 'unknown-directive', '.else'],
  ['.if 0 | else | .endif', 'unknown-instruction', '.else'],
  ['.if 0 | ELIF 1 | .endif', 'unknown-instruction', '.elif'],
  ['.if 0 | .else if 1 | .endif', 'syntax', '.elif'],
  ['.if 0 | .else | .elif 1 | .endif', 'bad-block', '.endif'],
])('%s is an error, %s', (lines, code, hint) => {
  expect(assemble(program(lines))).toMatchObject({
    ok: false,
    diagnostics: [{ severity: 'error', code, file: 'main.s', hint: expect.stringContaining(hint) }],
  });
});

test.each([
  ['move 0, (alive)', 'letter-case', 'write ALIVE'],
  ['move 1, (SPEED) | add (turns), 1, (here)', 'letter-case', 'define "turns"'],
])('%s is a warning, %s', (lines, code, hint) => {
  const { ok, diagnostics } = assemble(program(lines));
  expect(diagnostics).toMatchObject([
    { severity: 'warning', code, file: 'main.s', hint: expect.stringContaining(hint) },
  ]);
  expect(ok).toBe(true);
  expect(assemble(program(lines), { strict: true })).toEqual({ ok: false, diagnostics });
});

test.each([
  'move (1 + 2) * 3, (3)',
  'N = 4 | move (N) * (end - here) + (5), (here)',
  'move (end + 1) - here, (SPEED)',
  'config (PC >> 8 << 8) + 1',
  'call (here) | ret (here) | load (here), (ARM) | jlt (X), (Y), (here)',
  '.macro after t | jmp (t) + 1 | .endm | after here',
  'move (+(here)), (SPEED)',
  '# if it is blocked | # else | # include the arm | # define a way | #iffy | nop 1 #if',
  'jmp EACH | EACH: move FFH, (FE20H) | jmp ABCh | move 0EACH, (here)',
  'jmp 0FE80h | jmp ((VPLA))',
  'move 42, (speed) | jz (distance), here',
  'call camera | move 0, (ALIVE) | camera: .word 0',
  'move DISTANCE, (here) | add RACE, (here), (here) | movenz (X), ARM, (here) | load here, (ARM)',
  'move RACE, (here) | jne (here), TOOLS, here | jb (here), TOOLS + 1, here',
  'move 1, (+X) | jmp +CAMERA | move +X, (VPLA) | .word X',
  'SIZE = 128 | V = 80h | move (SIZE) * 2, (V)',
  'config 0FF01h | move 1, (0FF20h)',
  '.if 0 | anything (at all | else = 3 | .macro m | .endm | .endif',
])('%s gets none', (lines) => {
  expect(assemble(program(lines), { strict: true })).toMatchObject({ ok: true, diagnostics: [] });
});

test.each([1, 2, 3, 4])('.elif takes the first branch that holds, for %i', (N) => {
  const source =
    '.if N == 1 | .word 1 | .elif N <= 2 | .word 2 | .elif 3 / (4 - N + (N == 4) * 9) == 3';
  const ending = ' | .word 3 | .else | .if 0 | .elif 1 | .word 4 | .endif | .endif | .word 9';
  expect(wordsOf((source + ending).replaceAll(' | ', '\n'), { defines: { N } })).toEqual([N, 9]);
});

test('a test after the chosen branch, or in a skipped one, is not worked out', () => {
  expect(wordsOf('.if 1\n.word 1\n.elif nowhere\n.if 0\n.elif 1\n.word 2\n.endif\n.endif')).toEqual(
    [1],
  );
});

test('defines replace the defaults of the source, and nothing else', () => {
  const source = 'FAST = 0\n.macro m\nFAST = 5\n.word FAST\n.endm\n.word FAST\nm';
  expect(wordsOf(source)).toEqual([0, 5]);
  expect(wordsOf(source, { defines: { FAST: -1 } })).toEqual([0xffff, 5]);
  expect(wordsOf(source, { defines: { fast: 7 } })).toEqual([7, 5]);
  expect(objectOf('', { defines: { KIT: 2 } }).symbols).toMatchObject([{ name: 'KIT', value: 2 }]);
  for (const name of ['X', 'here'])
    expect(assemble(program(''), { defines: { [name]: 1 } }).diagnostics[0].code).toBe(
      'duplicate-symbol',
    );
  expect(() => assemble('', { defines: { 'a b': 1 } })).toThrow('a name in defines');
  expect(() => assemble('', { defines: { a: 0.5 } })).toThrow('defines.a');
});

test('the words of a .rept are laid on their own lines, or on the call of their macro', () => {
  const object = objectOf('.macro m\n.rept 1\nreset\n.endr\n.endm\n.rept 2\nreset\nm\n.endr');
  expect([0, 1, 2, 3].map((offset) => lineAt(object, offset).line)).toEqual([7, 8, 7, 8]);
});

test('an object that went through JSON is told how to be stored', () => {
  const copy = JSON.parse(JSON.stringify(objectOf('reset')));
  expect(() => link(copy)).toThrow(/encodeObject/);
});

function sourcesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return entry.name.endsWith('.s') ? path : [];
    return /^(node_modules|dist|test|\..*)$/.test(entry.name) ? [] : sourcesUnder(path);
  });
}

test('no program that we ship, and no example of the manual, has a mistake', () => {
  const includes = (name, from) => {
    const file = join(dirname(from), name);
    return existsSync(file) ? { file, source: readFileSync(file) } : undefined;
  };
  const files = sourcesUnder(repositoryPath('packages'));
  const pages = readdirSync(repositoryPath('docs'), { recursive: true }).filter(
    (name) => name.endsWith('.md') && !name.startsWith('api'),
  );
  const examples = pages.flatMap((file) => codeBlocks(`docs/${file}`, 'asm'));
  expect(Math.min(files.length, examples.length)).toBeGreaterThan(5);
  // Some lack what their host or their page supplies, so their other errors say nothing.
  const MISTAKE = /read-|address-as|hash-|name-as|jump-into|letter-case|duplicate/;
  const mistakes = [
    ...files.map((file) => assemble(readFileSync(file), { file, includes })),
    ...examples.map((source) => assemble(source)),
  ].flatMap(({ diagnostics }) => diagnostics.filter(({ code }) => MISTAKE.test(code)));
  expect(formatDiagnostics(mistakes)).toBe('');
});
