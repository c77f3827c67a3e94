import { assemble } from '@bw/r42-asm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { objectOf, wordsOf } from './helpers.ts';

const MAIN = `; l'été du robot\n.include "part.i"\ndébut: move 0xff, (SPEED) ; it's on\njnz 1, début\n`;
const PART = `.include "ioram.i"\nnop 3\n`;

const utf16 = (text) => Buffer.from(text, 'utf16le');
const SAVED_AS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => utf16(`\ufeff${text}`),
  'UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no final newline': (text) => text.trimEnd(),
  'a DOS end mark': (text) => `${text}\x1a`,
};
const TYPED_WITH = {
  capitals: (text) => text.toUpperCase(),
  tabs: (text) => text.replaceAll(' ', '\t'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
};

const clean = objectOf(MAIN, { includes: { 'part.i': PART } });

test.each(Object.entries(SAVED_AS))('files saved as %s give the same object', (_, save) => {
  expect(objectOf(save(MAIN), { includes: { 'part.i': save(PART) } })).toEqual(clean);
});

test.each(Object.entries(TYPED_WITH))('files typed with %s give the same words', (_, type) => {
  const includes = { [type('part.i')]: type(PART) };
  expect(wordsOf(type(MAIN), { includes })).toEqual([1, 3, 0x202, 0xff, 0xfe01, 0x20a, 1, 2]);
});

test('a string may start with a BOM', () => {
  const includes = { 'part.i': `\ufeff${PART}` };
  expect(wordsOf(`\ufeff${MAIN}`, { includes })).toEqual([...clean.words]);
});

test('a byte that is no UTF-8 does no harm in a comment', () => {
  expect(wordsOf(Buffer.from("; l'été\n.word 7 ; é\n.word 8", 'latin1'))).toEqual([7, 8]);
});

test.each([
  ['a name', Buffer.from('début: reset', 'latin1')],
  ['a string', Buffer.from('.word "été"', 'latin1')],
  ['a character', Buffer.from(".word 'é'", 'latin1')],
  ['a path', Buffer.from('.include "é.i"', 'latin1')],
  ['UTF-16LE with no mark', utf16('reset')],
  ['UTF-16BE with no mark', utf16('reset').swap16()],
])('one in %s is an error that says how to save the file', (_, bytes) => {
  expect(assemble(bytes)).toMatchObject({
    ok: false,
    diagnostics: [{ code: 'syntax', line: 1, hint: 'save the file as UTF-8' }],
  });
});

test('UTF-8 is decoded as the platform decodes it', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const line = `; ${text.replace(/[\r\n]/g, '')}\n`;
      expect(objectOf(Buffer.from(line)).sources[0].text).toBe(line);
    }),
  );
});

test('lines are counted alike whatever ends them', () => {
  expect(assemble('reset\r\nreset\rreset\n oops').diagnostics).toMatchObject([
    { line: 4, column: 2 },
  ]);
});

test('an empty file is an empty program', () => {
  expect(wordsOf(new Uint8Array())).toEqual([]);
});

test('UTF-16 that is cut inside a character is an error', () => {
  expect(assemble(utf16('\ufeff.word 12').subarray(0, -1)).ok).toBe(false);
});
