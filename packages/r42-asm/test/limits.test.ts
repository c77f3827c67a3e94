import { readdirSync, readFileSync } from 'node:fs';
import {
  AssemblyLimits,
  assemble,
  decodeObject,
  disassemble,
  disassembleInstruction,
  encodeObject,
  formatDiagnostics,
  formatListing,
  lineAt,
  link,
} from '@bw/r42-asm';
import { decodeText } from '@private/bytes/text';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withPlainLineEnds } from '../src/source-text.ts';
import { codesOf, objectOf, wordsOf } from './helpers.ts';

const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
const chain = (count, body) =>
  `.macro m0 a\n.endm\n${lines(count, (i) => `.macro m${i + 1} a\n${body(`m${i}`)}\n.endm`)}\nm${count} 1`;

describe('past a limit there is one error', () => {
  test.each([
    ['a huge source', () => ' '.repeat(AssemblyLimits.MaxSourceCharacters + 1)],
    ['huge bytes', () => new Uint8Array(20_000_000)],
    ['macros that double', () => chain(40, (inner) => `${inner} a\n${inner} a`)],
    ['arguments that double', () => chain(40, (inner) => `${inner} a+a`)],
    ['deep macros', () => chain(AssemblyLimits.MaxNesting, (inner) => `${inner} a`)],
    ['deep parentheses', () => `move ${'('.repeat(50_000)}1${')'.repeat(50_000)}, (0)`],
    ['many signs', () => `.word ${'-'.repeat(50_000)}1`],
    ['many choices', () => `.word ${'1?1:'.repeat(20_000)}1`],
    ['a long number', () => `.word ${'9'.repeat(1_000_000)}`],
    ['a long string', () => `.word "${'\\n'.repeat(1_000_000)}"`],
    [
      'repetitions that multiply',
      () =>
        `${'.rept 65536\n'.repeat(2)}.if 0\n${'a '.repeat(999)}\n.endif\n.rept 65536\n.endr\n.endr\n.endr`,
    ],
    ['deep repetitions', () => `${'.rept 1\n'.repeat(65)}reset\n${'.endr\n'.repeat(65)}`],
    ['a long label', () => `${'a'.repeat(256)}:`],
  ])('%s', (_, source) => {
    expect(codesOf(source())).toEqual(['limit']);
  });

  test('includes with no end', () => {
    const includes = (_, from) => ({ file: `${from}+`, source: '.include "more"' });
    expect(codesOf('.include "more"', { includes })).toEqual(['limit']);
  });

  test('one file included again and again', () => {
    const includes = { big: `;${' '.repeat(100_000)}` };
    expect(codesOf('.include "big"\n'.repeat(50), { includes })).toEqual(['limit']);
  });
});

test.each([
  ['no line end', ' ', ''],
  ['a line end', '\n', ''],
  ['a DOS end mark', '\n', '\x1a'],
])('a source of the most characters is taken, with %s, and one more is not', (_, last, mark) => {
  const source = ' '.repeat(AssemblyLimits.MaxSourceCharacters - 1) + last + mark;
  expect([codesOf(source), codesOf(Buffer.from(source))]).toEqual([[], []]);
  expect(codesOf(` ${source}`)).toEqual(['limit']);
});

test('strings stop at the end of memory, and open quotes at the end of their line', () => {
  expect(codesOf(`.rept 65536\n.word "${'a'.repeat(250)}"\n.endr`)).toEqual(['program-too-large']);
  expect(codesOf(`.word ${'"\\'.repeat(400_000)}`)).toEqual(['syntax']);
});

test('errors stop at their limit, and warnings never fail a program', () => {
  const codes = codesOf(lines(3000, (i) => `name${i}: .word nome${i}`));
  expect(codes).toHaveLength(AssemblyLimits.MaxErrors + 1);
  expect(codes.at(-1)).toBe('limit');
  expect(assemble(`.include "ioram.i"\n${'move 0, (alive)\n'.repeat(2000)}`).ok).toBe(true);
});

test('long sums and long chains of constants need no stack', () => {
  expect(wordsOf(`.word 0${'+1'.repeat(50_000)}`)).toEqual([50_000]);
  expect(wordsOf(`.word c0\n${lines(30_000, (i) => `c${i} = c${i + 1} + 1`)}\nc30000 = 0`)).toEqual(
    [30_000],
  );
});

describe('fuzzing', () => {
  function expectAnAnswer(source) {
    const result = assemble(source, { includes: { 'self.i': source } });
    expect(result.ok).toBe(result.diagnostics.every(({ severity }) => severity === 'warning'));
    for (const { line, column, sourceLine } of result.diagnostics) {
      const text = typeof source === 'string' ? source : decodeText(source);
      expect(withPlainLineEnds(text).split('\n')[line - 1]).toBe(sourceLine);
      expect(column).toBeLessThanOrEqual(sourceLine.length);
    }
    formatDiagnostics(result.diagnostics);
    if (!result.ok) return;
    formatListing(result.object);
    expect(decodeObject(encodeObject(result.object))).toEqual({ ok: true, object: result.object });
  }

  const piece = fc.constantFrom(
    ...'\n|\n|\n|,|,|(|)|:|=|+|-|*|/|<<|?|~|"|;|a|b|a:|A|0|1|65535|FFh|move|jnz|nop|jlt|call|.word|.space|.equ|.macro|.endm|\n.macro a b\n|\n.endm\n|.if|\n.if a\n|.else|\n.endif\n|.rept|\n.rept 2, a\n|\n.endr\n|\'|\'a\'|\\|#if|(a)|.include|"self.i"|"std.i"'.split(
      '|',
    ),
  );

  test('any bytes', () => {
    fc.assert(fc.property(fc.uint8Array({ maxLength: 60 }), expectAnAnswer), { numRuns: 300 });
  });

  test('any run of tokens', () => {
    const source = fc
      .array(piece, { maxLength: 40, size: 'max' })
      .map((pieces) => pieces.join(' '));
    fc.assert(fc.property(source, expectAnAnswer), { numRuns: 1500 });
  });

  test('any slip in a real program', () => {
    const folder = new URL('fixtures/', import.meta.url);
    const programs = readdirSync(folder)
      .filter((name) => name.endsWith('.s'))
      .map((name) => readFileSync(new URL(name, folder), 'utf8').replace(/ *;.*/g, ''));
    fc.assert(
      fc.property(
        fc.constantFrom(...programs),
        fc.nat(),
        fc.nat(4),
        piece,
        (text, place, cut, put) => {
          const at = place % text.length;
          expectAnAnswer(text.slice(0, at) + put + text.slice(at + cut));
        },
      ),
      { numRuns: 400 },
    );
  });
});

describe('a programmer’s mistake is named', () => {
  const object = objectOf('here: jnz 1, here');
  test.each([
    ['source', () => assemble(42)],
    ['source', () => assemble(new Uint16Array(1))],
    ['options', () => assemble('', null)],
    ['file', () => assemble('', { file: 1 })],
    ['includes', () => assemble('', { includes: 'a.i' })],
    ['includes["a"]', () => assemble('.include "a"', { includes: { a: 1 } })],
    ['what includes returns', () => assemble('.include "a"', { includes: () => 'reset' })],
    ['object', () => link(assemble(''), 0)],
    ['object', () => link({ ...object, relocations: [3] }, 0)],
    ['object', () => encodeObject({ ...object, sources: [] })],
    ['object', () => lineAt(undefined, 0)],
    ['offset', () => lineAt(object, -1)],
    ['address', () => link(object, 0.5)],
    ['address', () => link(object, 0xfffe)],
    ['address', () => formatListing(object, Number.NaN)],
    ['address', () => disassemble([], { address: 0x10000 })],
    ['words', () => disassemble('0000')],
    ['words.length', () => disassemble({ length: 1e12 })],
    ['words[1]', () => disassemble([1, 65536])],
    ['index', () => disassembleInstruction([0], 1)],
    ['nameOf', () => disassembleInstruction([0], 0, { nameOf: {} })],
    ['bytes', () => decodeObject('R42O')],
    ['diagnostics', () => formatDiagnostics(assemble(''))],
  ])('%s (%#)', (name, call) => {
    expect(call).toThrow(`${name} must be`);
  });
});
