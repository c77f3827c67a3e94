import { readFileSync } from 'node:fs';
import { decodeObject, encodeObject, formatListing, lineAt, link } from '@bw/r42-asm';
import { wrapFile } from '@private/bytes';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { objectOf } from './helpers.ts';

const golden = (name) => new Uint8Array(readFileSync(new URL(`golden/${name}`, import.meta.url)));
const object = objectOf(golden('patrol.s'), {
  file: 'patrol.s',
  includes: { 'turn.i': golden('turn.i') },
});
const bytes = golden('patrol.v1.o');

test('an object has the program’s own symbols', () => {
  expect(object.symbols).toEqual([
    { name: 'BACK', value: -42, relocatable: false },
    { name: 'start', value: 0, relocatable: true },
    { name: 'loop', value: 3, relocatable: true },
    { name: 'count', value: 12, relocatable: true },
  ]);
});

test('each word leads to its line, and a macro’s words to its call', () => {
  const places = [0, 2, 3, 8, 9, 12, 22, 23].map((offset) => lineAt(object, offset));
  expect(places.map((span) => span && `${span.file}:${span.line} ${span.kind}`)).toEqual([
    'patrol.s:5 instruction',
    'patrol.s:5 instruction',
    'patrol.s:6 instruction',
    'patrol.s:6 instruction',
    'turn.i:1 instruction',
    'patrol.s:8 data',
    'patrol.s:9 data',
    undefined,
  ]);
});

test('linking gives fresh words, up to the very end of memory', () => {
  link(object, 0).fill(0);
  expect(link(structuredClone(object), 0x10000 - 23)[16]).toBe(0x10000 - 23);
  expect(object.words[0]).toBe(0x0202);
  expect(() => link(object, 0x10000 - 22)).toThrow(RangeError);
});

test('the listing', () => {
  expect(formatListing(object, 0x100)).toBe(Buffer.from(golden('patrol.lst')).toString());
});

describe('.o files', () => {
  test('the golden file opens whole, and is what is written today', () => {
    expect(decodeObject(bytes)).toEqual({ ok: true, object });
    expect(encodeObject(object)).toEqual(bytes);
  });

  test('words and relocations come first, where the C and Pascal clients read them', () => {
    expect(
      Buffer.from(encodeObject(objectOf('a: .word 1234h, a')))
        .subarray(10, 24)
        .toString('hex'),
    ).toBe('0200000034120000010000000100');
  });

  test('a full memory, a label past its end and an object without sources survive', () => {
    for (const whole of [
      objectOf('.space 65536\nend:'),
      objectOf(''),
      { ...object, lines: [], sources: [] },
    ]) {
      expect(decodeObject(encodeObject(whole))).toEqual({ ok: true, object: whole });
    }
  });

  test('every cut and every altered byte is refused', () => {
    for (let at = 0; at < bytes.length; at++) {
      expect(decodeObject(bytes.subarray(0, at)).reason).toBe('truncated');
      expect(decodeObject(bytes.with(at, bytes[at] ^ 0x10)).ok).toBe(false);
    }
  });

  test('other, newer and oversized files are told apart', () => {
    expect(decodeObject(golden('patrol.s')).reason).toBe('wrong-format');
    expect(decodeObject(bytes.with(4, 2)).reason).toBe('newer-version');
    expect(decodeObject(bytes.with(9, 0x7f)).reason).toBe('too-large');
  });

  test('behind a good checksum, any body is refused or gives an object that works', () => {
    const format = { name: '', magic: 'R42O', version: 1, maxBodyBytes: 1e6 };
    const edit = fc.tuple(fc.nat(bytes.length - 15), fc.nat(255));
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const body = bytes.slice(10, -4);
        for (const [at, byte] of edits) body[at] = byte;
        const result = decodeObject(wrapFile(format, body));
        outcomes.add(result.reason);
        if (result.ok) expect(formatListing(result.object)).toContain('words: 23');
      }),
      { numRuns: 1500 },
    );
    expect(outcomes).toEqual(new Set([undefined, 'damaged']));
  });
});
