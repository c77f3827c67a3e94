import { assemble } from '@bw/r42-asm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeSource } from '../src/source-text.ts';
import { objectOf, wordsOf } from './helpers.ts';

const MAIN = `; l'été du robot\n.include "part.i"\ndébut: move 0xff, (SPEED) ; it's on\njnz 1, début\n`;
const PART = `.include "ioram.i"\nnop 3\n`;

const utf16 = (text) => Buffer.from(text, 'utf16le');
const SAVED_AS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'a string with a BOM': (text) => `\ufeff${text}`,
  'Latin-1': (text) => Buffer.from(text, 'latin1'),
  'UTF-16LE': (text) => utf16(`\ufeff${text}`),
  'UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16LE with no BOM': utf16,
  'UTF-16BE with no BOM': (text) => utf16(text).swap16(),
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

test('UTF-8 is decoded as the platform decodes it', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const line = `; ${text.replaceAll('\r', '')}\n`;
      expect(decodeSource(Buffer.from(line))).toBe(line);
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
